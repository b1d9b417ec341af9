import { Book } from '../../src/rules/core/book/book';
import { rulesetNamed } from '../../src/rules/registry';
import { a, b, idleRounds } from './commands';
import { asJson, calculate, refusal, rolls } from './rules';

export { a, b };

/** AC 15, 400 hit points, threshold 15, 40 tons, Str +2, Dex +2, Con +4, and Speed 2 + 4 = 6. */
export const galleon = (more = {}) => ({
  hull: 'galleon',
  pilot: { level: 9, spellAttackBonus: 8 },
  crew: { count: 40 },
  weapons: [],
  ...more,
});

export const armed = (id, more = {}, choice = {}) => galleon({ weapons: [{ id, loaded: true, ...choice }], ...more });

export const END_ROUND = idleRounds(1);
export const ahead = (hexes) => new Array(hexes).fill('forward');
export const FIRE = a('fire', { target: 'b' });

/**
 * Ship a starts at (0, 0) facing north and acts first. Ship b faces it from `rangeFt` away, and `c` stands with b.
 * `dice` lists rolls by their sides, after initiative. The rest are average: a d20 is 10 and a d4 is 2.
 */
function requestOf(scene, commands, dice) {
  const { a: first = galleon(), b: second = galleon(), c, entrant, ...setup } = scene;
  const ships = [
    { key: 'a', side: 'party', ship: first, ...entrant },
    { key: 'b', side: 'pirates', ship: second },
    ...(c ? [{ key: 'c', side: 'pirates', ship: c }] : []),
  ];
  const d20s = [20, 2, ...(c ? [1] : []), ...(dice[20] ?? [])];
  return { rangeFt: 300, ships, ...setup, commands: commands.flat(), dice: rolls({ ...dice, 20: d20s }, 'average') };
}

export function fight(scene, commands = [], dice = {}) {
  const answer = calculate('wayfarer', 'encounter', requestOf(scene, commands, dice));
  const [first, second, third] = answer.state.ships;
  return { ...answer, a: first, b: second, c: third };
}

/** The records that the battle leaves, each of which must be a valid ship. */
export function recordsAfter(scene, commands = [], dice = {}) {
  const book = new Book(rulesetNamed('wayfarer'));
  const ships = book.start(asJson(requestOf(scene, commands, dice))).ships();
  return Object.fromEntries(ships.map(({ key, ship }) => [key, asJson(book.checkShip(asJson(ship)))]));
}

export const barred = (scene, commands, dice = {}) =>
  refusal('wayfarer', 'encounter', requestOf(scene, commands, dice));

export const timer = (ship, id) => ship.timers.find((one) => one.id === id);

export const aboard = (ship, key) => ship.aboard.find((one) => one.key === key);
