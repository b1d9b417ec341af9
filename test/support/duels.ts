import { rulesetNamed } from '../../src/rules/registry';

/** Two equal airships, whose battles are short. */
export const DUEL = { ruleset: 'airships', ...rulesetNamed('airships').combat.examples[0], dice: { seed: 'duel' } };

export const fleetsOf = (count: number) => ({
  ...DUEL,
  ships: Array.from({ length: count }, (_, index) => ({ ...DUEL.ships[index % 2], key: `s${index}` })),
});
