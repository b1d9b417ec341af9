import type { Context } from '../context';
import { rollCheck } from '../dice/d20';
import type { Advantage, Roller } from '../dice/dice';
import type { DiceExpression } from '../dice/expression';

/** A larger crowd saves in this many parties. */
const MOST_SAVES = 100;
const SQUARE_FT = 25;

/** A ship's unnamed crew. The pilot and the characters are never among them. */
export interface Hands {
  standing: number;
  ac: number;
  /** One hand's hit points when whole. */
  hp: number;
  saveBonus: number;
  /** In a deck fight. Left out, they have +3 to hit and deal 1d6+1. */
  attackBonus?: number;
  melee?: DiceExpression;
  /** Whether they fight on to the last. */
  fearless?: boolean;
}

/** The hit points left to each wounded hand, the worst first. Harm reaches them in that order. */
export type HandWounds = number[];

/** How many can work: those standing, less those who are held or sickened, and those with another job this turn. */
export const workingHands = (standing: number, hindered = 0, busy = 0): number =>
  Math.max(0, standing - hindered - busy);

/** Deals each blow to a different hand, who keeps the wound or falls. Changes `wounds`, and gives the number who fall. */
export function woundHands(
  wounds: HandWounds,
  { standing, hp }: Pick<Hands, 'standing' | 'hp'>,
  blows: readonly number[],
): number {
  const struck = Math.min(standing, blows.length);
  let kept = 0;
  let fallen = 0;
  while (wounds.length < struck) wounds.push(hp);
  for (let nth = 0; nth < wounds.length; nth++) {
    const left = (wounds[nth] ?? hp) - (nth < struck ? (blows[nth] ?? 0) : 0);
    if (left <= 0) fallen++;
    else if (left < hp) wounds[kept++] = left;
  }
  while (wounds.length > kept) wounds.pop();
  // A deck fight calls this for every blow, and a sort is slow even with nothing to do.
  if (kept > 1) wounds.sort((a, b) => a - b);
  return fallen;
}

/** For losses whose damage is not known, which fall on the wounded first. Gives the number who fall. */
export function dropHands(wounds: HandWounds, standing: number, count: number): number {
  wounds.splice(0, count);
  return Math.min(standing, count);
}

/** How many are in an area that covers this share of the deck. They stand evenly spread, one to a square at most. */
export const handsCaught = (standing: number, share: number, areaSqFt: number): number =>
  Math.min(standing, Math.ceil(standing * share), Math.ceil(areaSqFt / SQUARE_FT));

/** Whether each of so many hands makes a save. */
export function rollHandSaves(
  ship: Roller,
  count: number,
  { dc, bonus, advantage, against }: { dc: number; bonus: number; advantage?: Advantage; against?: string },
  ctx: Context,
  most = MOST_SAVES,
): boolean[] {
  const dice = ctx.dice.of(ship, 'secret');
  const party = Math.ceil(count / most);
  const reason = against ? `a sailor's save against ${against}` : "a sailor's save";
  const saves: boolean[] = [];
  let saved = false;
  for (let hand = 0; hand < count; hand++) {
    if (hand % party === 0) saved = rollCheck(dice, reason, bonus, dc, advantage).success;
    saves.push(saved);
  }
  return saves;
}
