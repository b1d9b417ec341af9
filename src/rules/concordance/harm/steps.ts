import { sumOf } from '../../core/numbers';
import type { Shot, Volley } from './shots';
import { type Assault, type HullTally, PLENTY, type Step, type Strike } from './strike';

/** Each weapon that exact odds follow multiplies their work. */
const MOST_WEAPONS_FOLLOWED = 2;

/** The most that the rest of an attack can do, counting the blow in hand. */
interface Outlook {
  /** Besides the one for falling below half. */
  criticals: number;
  heaviestBlow: number;
}

/**
 * The weapons as exact odds take them into the next blow. Every weapon's hit points through a broadside are too many
 * states to walk, so they keep only which are destroyed, and that only for a ship with few.
 */
function weaponsToFollow({ weaponStates }: Strike, state: number, criticals: number, heaviestBlow: number): number {
  if (state === PLENTY) return PLENTY;
  const unworn = weaponStates.withoutWear(state);
  const standing = weaponStates.standing(unworn);
  const hitsToWreck = sumOf(standing, ({ hp }) => Math.ceil(hp / heaviestBlow));
  return standing.length > MOST_WEAPONS_FOLLOWED || hitsToWreck >= criticals ? PLENTY : unworn;
}

/** Stops counting what the rest of the attack cannot use up. */
function dropNeedlessCounts(strike: Strike, tally: HullTally, outlook: Outlook): void {
  const mayHalve = strike.hpLeft(tally) * 2 >= strike.target.design.hull.hp;
  const criticals = outlook.criticals + Number(mayHalve);
  if (tally.ratingToLose >= criticals) tally.ratingToLose = PLENTY;
  if (tally.pointsToLose >= criticals) tally.pointsToLose = PLENTY;
  tally.weapons = weaponsToFollow(strike, tally.weapons, criticals, outlook.heaviestBlow);
}

/** The least blow that wrecks the same weapons with the critical hits that are due. */
function leastEqualBlow(strike: Strike, { weapons, blow, criticalsDue }: HullTally): number {
  if (criticalsDue === 0 || weapons === PLENTY) return 0;
  let least = 0;
  for (const { hp } of strike.weaponStates.standing(weapons)) {
    const hits = Math.ceil(hp / blow);
    if (hits <= criticalsDue) least = Math.max(least, Math.ceil(hp / hits));
  }
  return least;
}

/**
 * One attack roll, the `impact` of a hit, and the critical hits of both. Under exact odds the steps also simplify each
 * tally, so that more of them merge.
 */
export function blowSteps(volley: Volley, shot: Shot, outlook: Outlook, impact: Step): Step[] {
  const { strike } = volley;
  const attack: Step = (tally, ctx) => {
    if (!ctx.inPlay) dropNeedlessCounts(strike, tally, outlook);
    volley.rollToHit(shot, tally, ctx);
  };
  const damage: Step = (tally, ctx) => {
    if (tally.landed) impact(tally, ctx);
    tally.landed = false;
    if (!ctx.inPlay) tally.blow = leastEqualBlow(strike, tally);
  };
  return [attack, damage, (tally, ctx) => strike.rollCritical(tally, ctx)];
}

const mostDamage = ({ damage }: Shot): number =>
  sumOf(damage, ({ dice: { count, sides, bonus } }) => Math.max(0, count * sides + bonus));

export function volleyAssault(volley: Volley, shots: readonly Shot[]): Assault {
  const heaviestBlow = Math.max(...shots.map(mostDamage));
  const steps: Step[] = [];
  shots.forEach((shot, fired) => {
    const impact: Step = (tally, ctx) => void volley.rollDamage(shot, tally, ctx);
    steps.push(...blowSteps(volley, shot, { criticals: shots.length - fired, heaviestBlow }, impact));
  });
  return { tally: volley.strike.tally, steps, settle: (ctx) => volley.settle(ctx) };
}
