import { sumOf } from '../../../core/numbers';
import { errorOfForgetting, hitsToDisarm, mostCriticals, type Outlook } from './outlook';
import type { Shot, Volley } from './shots';
import { type Assault, type HullTally, PLENTY, type Step, type Strike } from './strike';

/** A volley's wear is followed while its damage rolls can fall in no more ways than this: three shots of 3d10, or two of 17d10. */
const MOST_WAYS_FOLLOWED = 30_000;
/** So that a long volley of small dice counts as long. */
const LEAST_WAYS_A_SHOT = 10;
/** In a longer volley. Each weapon multiplies the work. */
const MOST_WEAPONS_FOLLOWED = 2;

interface Blow extends Outlook {
  /**
   * What exact odds keep of the weapons' wear. A long volley has too many states of wear to walk, so it keeps only which
   * weapons are destroyed, and that only for a ship with few.
   */
  wear: 'forgotten' | 'followed' | 'followed to a later blow';
}

/** The weapons as exact odds take them into this blow. */
function weaponsToFollow(strike: Strike, before: number, criticals: number, blow: Blow): number {
  if (before === PLENTY) return PLENTY;
  const { weaponStates } = strike;
  const forgets = blow.wear === 'forgotten';
  if (forgets && weaponStates.standing(before).length > MOST_WEAPONS_FOLLOWED) return PLENTY;
  const state = forgets ? weaponStates.withoutWear(before) : before;
  return hitsToDisarm(strike, state, blow) >= criticals ? PLENTY : state;
}

/** Stops counting what the rest of the attack cannot use up. */
function dropNeedlessCounts(strike: Strike, tally: HullTally, blow: Blow): void {
  const criticals = mostCriticals(strike, tally, blow);
  if (tally.ratingToLose >= criticals) tally.ratingToLose = PLENTY;
  if (tally.pointsToLose >= criticals) tally.pointsToLose = PLENTY;
  tally.weapons = weaponsToFollow(strike, tally.weapons, criticals, blow);
}

/** The least blow that does the same to the weapons, as far as they are followed, with the critical hits that are due. */
function leastEqualBlow(strike: Strike, { weapons, blow, criticalsDue }: HullTally, { wear }: Blow): number {
  if (criticalsDue === 0 || weapons === PLENTY) return 0;
  if (wear === 'followed to a later blow') return blow;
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
export function blowSteps(volley: Volley, shot: Shot, blow: Blow, impact: Step): Step[] {
  const { strike } = volley;
  const attack: Step = (tally, ctx) => {
    if (!ctx.inPlay) dropNeedlessCounts(strike, tally, blow);
    volley.rollToHit(shot, tally, ctx);
  };
  const damage: Step = (tally, ctx) => {
    if (tally.landed) impact(tally, ctx);
    tally.landed = tally.doubled = false;
    if (!ctx.inPlay) tally.blow = leastEqualBlow(strike, tally, blow);
  };
  return [attack, damage, (tally, ctx) => strike.rollCritical(tally, ctx)];
}

const mostDamage = ({ damage }: Shot): number =>
  sumOf(damage, ({ dice: { count, sides, bonus } }) => Math.max(0, count * sides + bonus));

export function volleyAssault(volley: Volley, shots: readonly Shot[]): Assault {
  const heaviestBlow = Math.max(...shots.map(mostDamage));
  const forgets = shots.length > 1 && Math.max(LEAST_WAYS_A_SHOT, heaviestBlow) ** shots.length > MOST_WAYS_FOLLOWED;
  const steps: Step[] = [];
  shots.forEach((shot, fired) => {
    const impact: Step = (tally, ctx) => void volley.rollDamage(shot, tally, ctx);
    const criticals = shots.length - fired;
    const followed = criticals > 1 ? 'followed to a later blow' : 'followed';
    steps.push(...blowSteps(volley, shot, { criticals, heaviestBlow, wear: forgets ? 'forgotten' : followed }, impact));
  });
  const { strike, part } = volley;
  const caveat = () => errorOfForgetting(strike, shots, { criticals: shots.length, heaviestBlow });
  return {
    tally: strike.tally,
    steps,
    caveat: forgets && !part ? caveat : undefined,
    settle: (ctx) => volley.settle(ctx),
  };
}
