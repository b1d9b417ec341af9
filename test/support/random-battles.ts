import { Book } from '../../src/rules/core/book/book';
import { SeededSource } from '../../src/rules/core/dice/sources';
import { TACTICS } from '../../src/rules/core/encounter/setup.shapes';
import { asJson } from './rules';

export const pickerOf = (seed) => {
  const source = new SeededSource(`${seed}`);
  return (items) => items[source.roll(1, items.length, '', undefined) - 1];
};

/** Any action as likely as any other, so that the rare ones are tried too. */
export function randomCommand(options, pick) {
  const action = pick([...new Set(options.map(({ command }) => command.action))]);
  return pick(options.filter(({ command }) => command.action === action)).command;
}

export const nearby = ({ id }, rangeFt) =>
  id === 'airships' ? { tier: rangeFt < 100 ? 'adjacent' : 'close' } : { rangeFt };

export const specsOf = ({ combat }) => combat.examples.flatMap(({ ships }) => ships.map(({ ship }) => ship));

/** Two to four of a book's example ships at close quarters, of which the autopilot plays some. */
export function randomGame(ruleset, seed, more = {}) {
  const pick = pickerOf(`setup-${seed}`);
  const ships = [0, 1, 2, 3].slice(0, pick([2, 3, 4])).map((index) => ({
    key: `s${index}`,
    side: `side-${index % 2}`,
    ship: pick(specsOf(ruleset)),
    tactics: pick(TACTICS.slice(0, 3)),
  }));
  const autopilot = ships.slice(1).flatMap(({ key }) => (pick([true, false]) ? key : []));
  const setup = { ships, autopilot, maxRounds: 15, ...nearby(ruleset, pick([60, 150, 300])), ...more };
  return new Book(ruleset).start(asJson({ ...setup, dice: { seed: `${seed}` } }));
}
