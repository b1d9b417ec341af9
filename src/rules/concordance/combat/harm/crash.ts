import type { Effect } from '../../../core/calculations/attack.shapes';
import { d20Text, rollCheck } from '../../../core/dice/d20';
import { narrator } from '../../../core/narrator';
import type { ConcordanceContext } from '../../data/catalog';
import type { ConcordanceShipState } from '../../ship/state';
import { helmBonus } from '../../ship/stats';
import { blastAll, shakeCrew } from './casualties';
import { report } from './narration';
import { applyDamage } from './strike';

const AVOIDANCE_DC = 20;
const IMPACT_DC = 15;

export const crashDamage = ({ design }: ConcordanceShipState): number => Math.floor(design.hull.hp / 2);

/** The smaller ship always crashes into the larger. Between equals, the one that moved is sure to. */
export const moverCrashes = (mover: ConcordanceShipState, other: ConcordanceShipState): boolean =>
  mover.design.hull.tonnage <= other.design.hull.tonnage;

function avoidsCrash(ship: ConcordanceShipState, maneuverabilityPoints: number, ctx: ConcordanceContext): boolean {
  const check = rollCheck(
    ctx.dice.of(ship),
    'avoiding a crash',
    helmBonus(ship, 'checkBonus') + maneuverabilityPoints,
    AVOIDANCE_DC,
  );
  narrator(ctx)?.add({
    ship: ship.key,
    kind: 'check',
    rule: 'Crashes',
    text: `${ship.name} ${check.success ? 'avoids' : 'cannot avoid'} the crash.`,
    detail: `The check, with MP, is ${d20Text(check)} against DC ${AVOIDANCE_DC}.`,
  });
  return check.success;
}

/** The crash as the smaller ship feels it. Gives the damage that it does to what it hit. */
export function crash(ship: ConcordanceShipState, effects: Effect[], ctx: ConcordanceContext): number {
  const momentum = ship.condition.hp;
  report(ship, effects, { id: 'crash', text: `${ship.name} crashes.` }, 'Crashes', ctx);
  applyDamage(ship, [{ amount: crashDamage(ship), type: 'bludgeoning' }], effects, ctx);
  const damage = ctx.dice.of(ship).sum(6, 10, 'crash damage to those aboard');
  blastAll(ship, { name: 'the crash', damage, ability: 'con', dc: IMPACT_DC, halves: true }, 'Crashes', effects, ctx);
  return momentum;
}

function beCrashedInto(ship: ConcordanceShipState, momentum: number, effects: Effect[], ctx: ConcordanceContext): void {
  applyDamage(ship, [{ amount: momentum, type: 'bludgeoning' }], effects, ctx);
  shakeCrew(ship, effects, ctx);
}

/** One ship runs into another, or into a rock. A battle and a calculation each keep the effects in their own way. */
export interface Collision<Ship> {
  mover: Ship;
  other: Ship | undefined;
  deliberate: boolean;
  pointsOf(ship: Ship): number;
  suffer<T>(ship: Ship, harm: (effects: Effect[]) => T): T;
}

/** Gives whether the crash happens. */
export function collide<Ship extends ConcordanceShipState>(
  collision: Collision<Ship>,
  ctx: ConcordanceContext,
): boolean {
  const { mover, other, deliberate, pointsOf, suffer } = collision;
  const evadable = ctx.houseRules.is('crash', 'evadable');
  const [smaller, larger] = other && !moverCrashes(mover, other) ? [other, mover] : [mover, other];
  const unwilling = deliberate && smaller === mover ? evadable && other : smaller;
  if (unwilling && avoidsCrash(unwilling, pointsOf(unwilling), ctx)) return false;
  const momentum = suffer(smaller, (effects) => crash(smaller, effects, ctx));
  if (!larger) return true;
  const bothCrash = evadable && larger.design.hull.tonnage === smaller.design.hull.tonnage;
  suffer(larger, (effects) =>
    bothCrash ? crash(larger, effects, ctx) : beCrashedInto(larger, momentum, effects, ctx),
  );
  return true;
}
