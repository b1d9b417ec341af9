// Prices a player's ship for a character sheet. `skyhelm.d.ts` is generated from the server's OpenAPI file.
import createClient from 'openapi-fetch';
import type { paths } from './skyhelm';

const skyhelm = createClient<paths>({ baseUrl: process.env.SKYHELM_URL ?? 'http://localhost:3000' });

async function describeShip(hull: string, pilotLevel: number): Promise<string> {
  const { data: sheet, error } = await skyhelm.POST('/v1/calculations/sheet', {
    body: {
      ruleset: 'wayfarer',
      ship: { hull, pilot: { level: pilotLevel }, weapons: [{ id: 'light-ballista', count: 2 }] },
    },
  });
  if (error) return `${error.code}: try ${error.suggestions?.[0]}`;
  const verdict = sheet.legal ? 'legal' : sheet.problems.map(({ message }) => message).join(' ');
  return `${sheet.stats.speedHexes} hexes a round, ${sheet.cost.totalGp} gp, ${verdict}`;
}

async function main(): Promise<void> {
  console.log(await describeShip('Tradesman', 9));
  console.log(await describeShip('tradsman', 9));
}

void main();
