import { plus } from '../words';
import type { Advantage, Dice } from './dice';

export interface D20Roll {
  natural: number;
  bonus: number;
  total: number;
  advantage: Advantage;
}

export interface Check extends D20Roll {
  success: boolean;
}

export interface AttackRoll extends D20Roll {
  /** True for a critical hit too. */
  hit: boolean;
  critical: boolean;
}

/** A d20 whose very total matters, as in a contest or for initiative. */
export function rollD20(dice: Dice, reason: string, bonus: number, advantage?: Advantage): D20Roll {
  const natural = dice.d20(reason, advantage);
  return { natural, bonus, total: natural + bonus, advantage };
}

/** A check or save: meeting the DC succeeds. Under exact odds only `success` can be relied on. */
export function rollCheck(dice: Dice, reason: string, bonus: number, dc: number, advantage?: Advantage): Check {
  const natural = dice.d20(reason, advantage, (face) => face + bonus >= dc);
  return { natural, bonus, total: natural + bonus, advantage, success: natural + bonus >= dc };
}

/**
 * An attack: a natural 1 misses and a natural `criticalFrom` or more is a critical hit. Under exact odds only `hit`,
 * `critical` and whether `natural` is 1 can be relied on.
 */
export function rollAttack(
  dice: Dice,
  reason: string,
  bonus: number,
  ac: number,
  advantage?: Advantage,
  criticalFrom = 20,
): AttackRoll {
  const outcomeOf = (face: number) => {
    if (face === 1) return 'fumble';
    if (face >= criticalFrom) return 'critical';
    return face + bonus >= ac ? 'hit' : 'miss';
  };
  const natural = dice.d20(reason, advantage, outcomeOf);
  const outcome = outcomeOf(natural);
  const critical = outcome === 'critical';
  return { natural, bonus, total: natural + bonus, advantage, hit: critical || outcome === 'hit', critical };
}

/** "14 + 5 = 19 (with advantage)". */
export const d20Text = ({ natural, bonus, total, advantage }: D20Roll): string =>
  `${natural}${plus(bonus)} = ${total}${advantage ? ` (with ${advantage})` : ''}`;
