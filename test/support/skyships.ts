import { a, b } from './commands';
import { calculate, refusal, rolls } from './rules';

export { a, b };

export const ask = (name, body) => calculate('skyships', name, body);
export const refused = (name, body) => refusal('skyships', name, body);

/** AC 15, 50 points, threshold 15, 60 feet a round, +2 on checks and attacks, and a crew of AC 12 and 11 hit points. */
export const caravel = (more = {}) => ({ hull: 'caravel', ...more });
export const armedWith = (id, count = 1, more = {}) => caravel({ weapons: [{ id, count }], ...more });

export const endA = a('end-turn');
export const endB = b('end-turn');

/** A duel in which `a` wins initiative. `dice` are the rolls after that, by size; the rest come up 1. */
export function duel({ first = caravel(), second = caravel(), dice = {}, ...setup }, commands) {
  return {
    ships: [
      { key: 'a', side: 'party', ship: first },
      { key: 'b', side: 'pirates', ship: second },
    ],
    commands,
    dice: rolls({ ...dice, 20: [20, 1, ...(dice[20] ?? [])] }, 'min'),
    ...setup,
  };
}

export function fight(setup, ...commands) {
  const { state, events, options } = ask('encounter', duel(setup, commands.flat()));
  const [first, second] = state.ships;
  return { state, events, options, a: first, b: second, rangeFt: state.ranges[0]?.rangeFt };
}

/** The rule by which the last command is refused. */
export function barred(setup, ...commands) {
  const all = commands.flat();
  const { code, rule, path } = refused('encounter', duel(setup, all));
  expect([code, path.split('/')[2]]).toEqual(['not-allowed', String(all.length - 1)]);
  return rule;
}
