import { sumOf } from '../../../core/numbers';
import { criticalFrom } from '../../ship/stats';
import type { Shot } from './shots';
import type { HullTally, Strike } from './strike';
import { AS_ATTACK_BEGINS } from './weapon-states';

/** The most hit points that one critical hit takes. */
const WORST_CRITICAL = 100;

/** Two faces strike a weapon, and ten others are never rolled again. */
const MOST_CHANCE_OF_A_WEAPON = 2 / 12;

/** Odds are given to twelve digits. */
const LEAST_ERROR_TOLD = 1e-12;

/** The most that the rest of an attack can do, counting the blow in hand. */
export interface Outlook {
  /** Besides the one for falling below half. */
  criticals: number;
  heaviestBlow: number;
}

/** With the one for falling below half, where that is within reach. */
export function mostCriticals(strike: Strike, tally: HullTally, { criticals, heaviestBlow }: Outlook): number {
  const half = strike.target.design.hull.hp / 2;
  const left = strike.hpLeft(tally);
  return criticals + Number(left >= half && left - criticals * (heaviestBlow + WORST_CRITICAL) < half);
}

/** The fewest critical hits that leave no weapon standing. */
export const hitsToDisarm = ({ weaponStates }: Strike, state: number, { heaviestBlow }: Outlook): number =>
  sumOf(weaponStates.standing(state), ({ hp }) => Math.ceil(hp / heaviestBlow));

/** The sum, over every choice of `some` of the shots, of the chance that they all score. */
function chanceOfAny(some: number, shots: number, chance: number): number {
  let sum = 1;
  for (let chosen = 0; chosen < some; chosen++) sum *= (chance * (shots - chosen)) / (chosen + 1);
  return sum;
}

function roundedUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value));
  return Number((Math.ceil(value / unit) * unit).toPrecision(1));
}

/**
 * How far odds that forget the weapons' wear can be from play. The two part only where enough critical hits strike weapons
 * to disarm the ship and one more would do so again. From there on, only what critical hits take can differ.
 */
export function errorOfForgetting(strike: Strike, shots: readonly Shot[], outlook: Outlook): string | undefined {
  const toDisarm = hitsToDisarm(strike, AS_ATTACK_BEGINS, outlook);
  // A ship that one hit disarms is followed.
  const needed = Math.max(2, toDisarm) + 1;
  const criticals = mostCriticals(strike, strike.tally, outlook);
  if (toDisarm === 0 || needed > criticals) return undefined;

  const plain = (21 - criticalFrom(strike.target)) / 20;
  const scores = shots.some(({ advantage }) => advantage === 'advantage') ? 1 - (1 - plain) ** 2 : plain;
  const withHalving = criticals > shots.length ? chanceOfAny(needed - 1, shots.length, scores) : 0;
  const enough = chanceOfAny(needed, shots.length, scores) + withHalving;
  const chance = Math.min(1, enough * MOST_CHANCE_OF_A_WEAPON ** needed);
  const damage = chance * WORST_CRITICAL * (2 + shots.length * scores);
  if (damage < LEAST_ERROR_TOLD) return undefined;
  return (
    `These odds leave out some ways in which critical hits could destroy the target's last weapon. expectedDamage is ` +
    `within ${roundedUp(damage)} of the exact mean, and each chance in the distribution within ${roundedUp(chance)}.`
  );
}
