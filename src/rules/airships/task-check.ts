import { calculation } from '../core/calculations/calculation';
import { withShip } from '../core/calculations/sheet.shapes';
import { type Advantage, ADVANTAGES } from '../core/dice/dice';
import { atPath } from '../core/problem';
import { Choice, Flag, Int, Nested } from '../core/shapes/fields';
import type { Ctx } from './data/catalog';
import { BATTERY } from './examples';
import { helmAdvantage, rollPilot, type Vessel, vesselOf, whyHelpless } from './piloting';
import { build } from './ship';
import { AirshipCondition, AirshipSpec } from './ship.shapes';
import { applyDamage, conditionOf } from './status';

const DEFAULT_DC = 15;

export interface Task {
  dc?: number;
  advantage?: Advantage;
  failureDamage?: number;
}

/** A check against nature: a storm, a narrow pass, or the ritual that bonds an elemental. */
export function attemptTask(vessel: Vessel, { dc = DEFAULT_DC, advantage, failureDamage = 0 }: Task, ctx: Ctx) {
  const helpless = whyHelpless(vessel);
  if (helpless) ctx.trace?.add(helpless.rule, `${vessel.name} fails without a roll, because ${helpless.reason}.`);
  const total = helpless ? undefined : rollPilot(vessel, helmAdvantage(vessel, false, advantage), ctx).total;
  const success = total !== undefined && total >= dc;
  ctx.trace?.add('task-dc', `Against DC ${dc} the task ${success ? 'succeeds' : 'fails'}.`);
  if (total !== undefined && total < 0) vessel.status.disabled = true;
  if (!success && failureDamage > 0) applyDamage(vessel.status, failureDamage, ctx);
  return { total, success };
}

class TaskInput extends withShip(AirshipSpec) {
  @Int('The DC.', { max: 100, default: DEFAULT_DC, label: 'DC' }) dc?: number;
  @Choice('On top of what the rules give; the two cancel.', 'Advantage', ADVANTAGES) advantage?: Advantage;
  @Int('The damage that a failure does.', { max: 100, default: 0 }) failureDamage?: number;
}

class TaskAnswer {
  @Int("The pilot's total. Left out when the ship fails without a roll.", { min: -10_000 }) total?: number;
  @Flag('Whether it met the DC.', { required: true }) success!: boolean;
  @Nested("The ship's condition afterwards.", AirshipCondition, { required: true }) condition!: AirshipCondition;
}

export const taskCheck = calculation({
  summary: "The pilot's check against a hazard, or to bond an elemental.",
  input: TaskInput,
  answer: TaskAnswer,
  examples: [{ ship: BATTERY, dc: 15, failureDamage: 2 }],
  run(input, ctx: Ctx) {
    const vessel = vesselOf(
      atPath('/ship', () => build(input.ship, ctx)),
      'The ship',
    );
    return { ...attemptTask(vessel, input, ctx), condition: conditionOf(vessel.status) };
  },
});
