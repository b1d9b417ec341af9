import type { Effect } from '../../../core/calculations/attack.shapes';
import { d20Text, rollCheck } from '../../../core/dice/d20';
import type { ConcordanceContext } from '../../data/catalog';
import type { ConcordanceShipState } from '../../ship/build';
import { crewOf, helmBonus } from '../../ship/stats';
import { blastCrew } from './casualties';
import { AFTERMATH } from './criticals';
import { narrator, report } from './narration';
import { applyDamage } from './strike';

const AVOIDANCE_DC = 20;

export const crashDamage = ({ design }: ConcordanceShipState): number => Math.floor(design.hull.hp / 2);

/** The smaller ship always crashes into the larger; between equals, the one that moved. */
export const moverCrashes = (mover: ConcordanceShipState, other: ConcordanceShipState): boolean =>
  mover.design.hull.tonnage <= other.design.hull.tonnage;

export function avoidsCrash(
  ship: ConcordanceShipState,
  maneuverabilityPoints: number,
  ctx: ConcordanceContext,
): boolean {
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
  blastCrew(ship, { caught: crewOf(ship), damage, dc: 15, halves: true }, 'Crashes', effects, ctx);
  return momentum;
}

export function beCrashedInto(
  ship: ConcordanceShipState,
  momentum: number,
  effects: Effect[],
  ctx: ConcordanceContext,
): void {
  applyDamage(ship, [{ amount: momentum, type: 'bludgeoning' }], effects, ctx);
  AFTERMATH['ship-shaken'](ship, 0, effects, ctx);
}
