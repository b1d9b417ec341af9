import { type D20Roll, d20Text, rollD20 } from '../../core/dice/d20';
import { type Advantage, netAdvantage } from '../../core/dice/dice';
import type { AirshipsContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import type { AirshipsDesign } from './build';
import type { AirshipsShipState } from './state';
import { applyDamage, type Status } from './status';

/** Ties are rerolled at most this often, so that exact odds come to an end. The chance of more is below 1 in 10¹². */
const MOST_REROLLS = 12;

interface Obstacle {
  rule: string;
  reason: string;
}

/** Why the helm gives no thrust at all, if it gives none. */
export function whyUnpowered({ helm }: AirshipsDesign, status: Status): Obstacle | undefined {
  if (status.core === 'destroyed') return { rule: 'necrodrive-use', reason: 'its core is destroyed' };
  if (!status.fuelled) return { rule: 'necrodrive-use', reason: 'nothing feeds its core' };
  if (!status.controlled) return { rule: 'necrodrive-use', reason: 'nobody holds its control disk' };
  if (status.wild && helm.choice.selfPiloting)
    return { rule: 'wild-elemental', reason: 'its wild elemental will not steer' };
  return undefined;
}

/** Why the ship cannot maneuver, and so loses every contest without a roll. */
export const whyHelpless = ({ design, status }: AirshipsShipState): Obstacle | undefined =>
  status.disabled ? { rule: 'disabled', reason: 'it is disabled' } : whyUnpowered(design, status);

export const helmAdvantage = ({ design, status }: AirshipsShipState, advantage = false, also?: Advantage): Advantage =>
  netAdvantage(advantage, status.wild || design.helm.choice.selfPiloting === true, also);

export function rollPilot(ship: AirshipsShipState, advantage: Advantage, ctx: AirshipsContext): D20Roll {
  const { name, pilot, status } = ship;
  const roll = rollD20(ctx.dice.of(ship), 'piloting check', pilot.bonus - status.damage, advantage);
  ctx.trace?.add(
    HEADINGS.actions,
    `${name} rolls ${pilot.skill} at ${pilot.bonus}, less ${status.damage} damage: ${d20Text(roll)}.`,
  );
  if (roll.total < 0) ctx.trace?.add('disabled', `A total below 0 disables ${name}.`);
  return roll;
}

/** Positive when the first roll wins the contest, negative when the second does, and 0 when neither does. */
export function margin(first: D20Roll, second: D20Roll, ctx: AirshipsContext): number {
  if (first.total !== second.total) return first.total - second.total;
  ctx.trace?.add('opposed-tie', `The pilots tie at ${first.total}.`);
  return ctx.houseRules.is('opposed-tie', 'higher-bonus') ? first.bonus - second.bonus : 0;
}

/** Fixed dice would tie again. */
export const rerollsTie = (rerolls: number, ctx: AirshipsContext): boolean =>
  ctx.houseRules.is('opposed-tie', 'reroll') && rerolls < MOST_REROLLS && !ctx.dice.fixed;

export const DEFAULT_DC = 15;

interface Task {
  dc?: number;
  advantage?: Advantage;
  failureDamage?: number;
}

/** A check against nature: a storm, a narrow pass, or the ritual that bonds an elemental. */
export function attemptTask(
  ship: AirshipsShipState,
  { dc = DEFAULT_DC, advantage, failureDamage = 0 }: Task,
  ctx: AirshipsContext,
) {
  const helpless = whyHelpless(ship);
  if (helpless) ctx.trace?.add(helpless.rule, `${ship.name} fails without a roll, because ${helpless.reason}.`);
  const total = helpless ? undefined : rollPilot(ship, helmAdvantage(ship, false, advantage), ctx).total;
  const success = total !== undefined && total >= dc;
  ctx.trace?.add('task-dc', `Against DC ${dc} the task ${success ? 'succeeds' : 'fails'}.`);
  if (total !== undefined && total < 0) ship.status.disabled = true;
  if (!success && failureDamage > 0) applyDamage(ship.status, failureDamage, ctx);
  return { total, success };
}
