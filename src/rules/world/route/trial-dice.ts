import type { Context } from '../../core/context';
import { GivenSource } from '../../core/dice/given-source';
import { PlayDice } from '../../core/dice/play-dice';
import { type DiceSource, FixedSource, SeededSource } from '../../core/dice/sources';

/** Given dice are copied for each trial, so only this many are looked at. */
const MOST_ROLLS_AHEAD = 500;

function copierOf(source: DiceSource | undefined): () => DiceSource {
  if (source instanceof SeededSource) return () => new SeededSource(() => source.seed, source.position);
  if (!(source instanceof GivenSource)) return () => source ?? new FixedSource('average');
  const [rolls, rest] = [source.unusedRolls.slice(0, MOST_ROLLS_AHEAD), copierOf(source.rest)];
  return () => new GivenSource(rolls, rest());
}

/** Makes dice that fall as the context's next will, and use none of them up. */
export function trialDice({ dice, budget }: Context): () => PlayDice {
  const copy = copierOf((dice as PlayDice).source);
  return () => new PlayDice(copy(), budget);
}
