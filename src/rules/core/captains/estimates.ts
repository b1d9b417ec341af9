import { canonicalJson } from '../canonical-json';
import type { Catalog } from '../catalog/catalog';
import { type Entry, ENTRY_NOTES } from '../catalog/entries';
import type { Kind } from '../catalog/kinds';
import type { Context } from '../context';
import type { Advantage } from '../dice/dice';
import type { DiceExpression } from '../dice/expression';
import { clamp } from '../numbers';
import { memoized } from '../objects';

// A captain's rough sums, for its choices only. No result is ever taken from them.

const rolledTwice = (chance: number, advantage: Advantage): number =>
  advantage === undefined ? chance : advantage === 'advantage' ? 1 - (1 - chance) ** 2 : chance ** 2;

export const chanceToPass = (bonus: number, dc: number, advantage?: Advantage): number =>
  rolledTwice(clamp((21 + bonus - dc) / 20, 0, 1), advantage);

export const chanceToHit = (bonus: number, ac: number, advantage?: Advantage): number =>
  rolledTwice(clamp((21 + bonus - ac) / 20, 0.05, 0.95), advantage);

export const varianceOf = ({ count, sides }: DiceExpression): number => (count * (sides * sides - 1)) / 12;

/** The mean of the damage that passes a threshold, with a logistic curve standing in for the dice. */
export const meanPast = (threshold: number, mean: number, variance: number): number =>
  Math.max(mean, threshold) / (1 + Math.exp((-1.7 * (mean - threshold + 0.5)) / Math.sqrt(variance + 0.01)));

const NOT_FIGURES: readonly string[] = [...ENTRY_NOTES, 'name', 'hidden'];

const figuresOf = memoized((entry: Entry) =>
  canonicalJson(Object.fromEntries(Object.entries(entry).filter(([field]) => !NOT_FIGURES.includes(field)))),
);

/** Only printed hulls and creatures are known by sight. Gives the id of the one that this is, or is an exact copy of. */
export function knownBySight(catalog: Catalog, kind: Kind, id: string): string | undefined {
  const entry = catalog.find(kind, id);
  if (entry?.provenance !== 'homebrew') return entry?.id;
  return catalog.list(kind).find((one) => one.provenance !== 'homebrew' && figuresOf(one) === figuresOf(entry))?.id;
}

/**
 * Gives the design that a captain takes a ship to have: its own where that is known, and otherwise what `guess` makes
 * of it, once. `guess` may use only what anyone can see, such as the id of a printed hull.
 */
export function designsBySight<Design extends object, Ctx extends Context>(
  guess: (design: Design, ctx: Ctx) => Design,
): (ship: { design: Design }, ctx: Ctx) => Design {
  const guesses = new WeakMap<Design, Design>();
  return (ship, ctx) => {
    if (!ctx.hides(ship)) return ship.design;
    let guessed = guesses.get(ship.design);
    if (!guessed) guesses.set(ship.design, (guessed = guess(ship.design, { ...ctx, trace: undefined })));
    return guessed;
  };
}
