import type { Effect } from '../../../core/calculations/attack.shapes';
import { narrator } from '../../../core/narrator';
import { ROUNDS_PER_MINUTE } from '../../../core/units';
import type { ConcordanceContext } from '../../data/catalog';
import { AIR_QUALITIES } from '../../ship/ship.shapes';
import type { ConcordanceShipState } from '../../ship/state';
import { crewOf } from '../../ship/stats';
import { applyDamage } from './strike';

const AIR_MARKS = [0.1, 0.4];
/** A fire that neither wins nor loses in this time has burnt all that it can. */
const LONGEST_FIRE_ROUNDS = 10 * ROUNDS_PER_MINUTE;

export function foulAir(ship: ConcordanceShipState, fireDamage: number, ctx: ConcordanceContext): void {
  const { condition, design } = ship;
  const before = condition.fireDamage;
  condition.fireDamage += fireDamage;
  for (const mark of AIR_MARKS) {
    if (before / design.hull.hp >= mark || condition.fireDamage / design.hull.hp < mark) continue;
    condition.airQuality = AIR_QUALITIES[AIR_QUALITIES.indexOf(condition.airQuality) + 1] ?? 'deadly';
    narrator(ctx, ship)?.add({
      kind: 'air',
      rule: 'Fire',
      text: `Smoke leaves the air of ${ship.name} ${condition.airQuality}.`,
    });
  }
}

/** The fire gains a die, and loses one to each firefighter. Gives whether it burns on. */
export function burnForARound(
  ship: ConcordanceShipState,
  firefighters: number,
  effects: Effect[],
  ctx: ConcordanceContext,
): boolean {
  const { condition, name } = ship;
  const dice = (condition.fireDice ?? 0) + 1 - firefighters;
  condition.fireDice = dice > 0 ? dice : undefined;
  if (dice <= 0) {
    narrator(ctx, ship)?.add({ kind: 'fire-out', rule: 'fire', text: `The fire aboard ${name} is put out.` });
    return false;
  }
  const amount = ctx.dice.of(ship).sum(dice, condition.fireDieSides, 'fire');
  const text = `The fire aboard ${name} burns for ${dice}d${condition.fireDieSides}.`;
  narrator(ctx, ship)?.add({ kind: 'fire', rule: 'fire', text });
  foulAir(ship, Math.min(amount, applyDamage(ship, [{ amount, type: 'fire' }], effects, ctx)), ctx);
  return true;
}

/** Outside a battle all hands fight a fire, until it is out or the ship is lost. */
export function burnOut(ship: ConcordanceShipState, ctx: ConcordanceContext): void {
  const { condition } = ship;
  for (let round = 0; round < LONGEST_FIRE_ROUNDS && condition.fireDice !== undefined && condition.hp > 0; round++)
    burnForARound(ship, crewOf(ship), [], ctx);
  condition.fireDice = undefined;
}
