// Compiled against the installed packages. Each line that expects an error fails the test if it compiles.
import { createClient } from 'skyhelm-client';
import type { TypesOf } from 'skyhelm-rules';
import { simulation } from 'skyhelm-rules/analysis';
import { naval } from 'skyhelm-rules/naval';
import { type Ship, wayfarer } from 'skyhelm-rules/wayfarer';
import { sheet } from 'skyhelm-rules/wayfarer/sheet';

const ship: Ship = { hull: 'my-homebrew-hull' };
const ships = [
  { key: 'a', side: 'party', ship },
  { key: 'b', side: 'pirates', ship },
] as const;
const game = wayfarer.start({ ships });

export const speeds: number[] = [wayfarer.sheet({ ship }).stats.speedHexes, sheet({ ship }).stats.speedHexes];
export const hp: number | undefined = wayfarer.catalog.get('hulls', 'Galleon').hp;
export const runs: number = simulation(wayfarer, { ships, runs: 10 }).runs;
export const state: TypesOf<typeof wayfarer>['state'] = game.view('party');
for (const { command } of game.options()) if (command.action === 'fire') console.log(command.weapon);

// @ts-expect-error The action is misspelt.
game.play({ ship: 'a', action: 'fier' });
// @ts-expect-error This action has no use for the field.
game.play({ ship: 'a', action: 'end-turn', weapon: 'light-ballista' });
// @ts-expect-error The field is wayfarer's.
naval.sheet({ ship: { hull: 'galley', spellLevel: 8 } });
// @ts-expect-error The field is wayfarer's.
simulation(naval, { ships: [{ key: 'a', side: 'a', ship: { spellLevel: 8 } }] });
// @ts-expect-error The calculation is wayfarer's.
naval.powercast({});
// @ts-expect-error A level is a number.
sheet({ ship: { pilot: { level: 'nine' } } });

const client = createClient({ url: 'http://localhost:3000' });
const campaign = client.book('wayfarer').campaign('id', 'key');
export const remoteSpeed: number = (await client.book('wayfarer').sheet({ ship })).stats.speedHexes;
export const hulls: string[] = (await client.book('naval').catalog.list('hulls')).map(({ name }) => name);
await campaign.createEncounter({ ships });
// @ts-expect-error The book is misspelt.
client.book('wayfrer');
// @ts-expect-error The action is misspelt.
await campaign.sendCommand('id', { command: { ship: 'a', action: 'fier' } });
