import { calculate, refusal, rolls } from './rules';

export { a, b, idleRounds as rounds } from './commands';

export const calc = (name, body) => calculate('concordance', name, body);
export const refused = (name, body) => refusal('concordance', name, body);
export const idsOf = (items) => items.map(({ id }) => id);

/**
 * A duel in which `a` lies at the origin facing north and acts first, and `b` lies `hexes` ahead facing it. `dice` are
 * those after initiative, and every other die shows its least.
 */
export function duel({
  a = { hull: 'wasp' },
  b = { hull: 'wasp' },
  hexes = 3,
  dice = {},
  first = {},
  second = {},
  more = [],
  ...rest
}) {
  return {
    ships: [
      { key: 'a', side: 'a', ship: a, position: { q: 0, r: 0 }, facing: 0, ...first },
      { key: 'b', side: 'b', ship: b, position: { q: 0, r: -hexes }, facing: 3, ...second },
      ...more,
    ],
    dice: rolls({ ...dice, 20: [20, 10, ...more.map(() => 1), ...(dice[20] ?? [])] }, 'min'),
    ...rest,
  };
}

/** Plays a duel, and gives the answer with each ship's view under its key. */
export function play(setup, ...commands) {
  const answer = calc('encounter', { ...duel(setup), commands: commands.flat() });
  return { ...answer, ...Object.fromEntries(answer.state.ships.map((ship) => [ship.key, ship])) };
}

export const barred = (setup, ...commands) => refused('encounter', { ...duel(setup), commands: commands.flat() });

/** `steps('ffl')` is forward, forward, left; `b` is reverse. */
export const steps = (letters) => ({
  path: [...letters].map((letter) => ({ f: 'forward', b: 'reverse', l: 'left', r: 'right' })[letter]),
});
