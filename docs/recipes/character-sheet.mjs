// Prices a player's ship for a character sheet, in the browser or in Node, with no server.
import { fittings, Problem, sheet } from 'skyhelm-rules/wayfarer/sheet';

function describeShip(hull, pilotLevel) {
  const ship = { hull, pilot: { level: pilotLevel }, weapons: [{ id: 'light-ballista', count: 2 }] };
  try {
    const { legal, problems, stats, cost } = sheet({ ship });
    const verdict = legal ? 'legal' : problems.map(({ message }) => message).join(' ');
    const cannon = fittings({ ship }).additions.find(({ id }) => id === 'heavy-cannon');
    return `${stats.speedHexes} hexes a round, ${cost.totalGp} gp, ${verdict}. Room for a heavy cannon: ${cannon.legal}.`;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return `${error.code}: try ${error.details.suggestions[0]}`;
  }
}

console.log(describeShip('Tradesman', 9));
console.log(describeShip('tradsman', 9));
