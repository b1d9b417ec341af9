import { calculation } from '../../core/calculations/calculation';
import { withShip } from '../../core/calculations/sheet.shapes';
import { type Advantage, ADVANTAGES } from '../../core/dice/dice';
import { extended } from '../../core/objects';
import { Choice, Flag, Int, Nested } from '../../core/shapes/fields';
import type { AirshipsContext } from '../data/catalog';
import { BATTERY } from '../ship/examples';
import { attemptTask, DEFAULT_DC } from '../ship/piloting';
import { AirshipsCondition, AirshipsSpec } from '../ship/ship.shapes';
import { shipAt } from '../ship/state';
import { conditionOf } from '../ship/status';

class TaskInput extends withShip(AirshipsSpec) {
  @Int('The DC.', { max: 100, default: DEFAULT_DC, label: 'DC' }) dc?: number;
  @Choice('On top of what the rules give; the two cancel.', 'Advantage', ADVANTAGES) advantage?: Advantage;
  @Int('The damage that a failure does.', { max: 100, default: 0 }) failureDamage?: number;
}

class TaskAnswer {
  @Int("The pilot's total. Left out when the ship fails without a roll.", { min: -10_000 }) total?: number;
  @Flag('Whether it met the DC.', { required: true }) success!: boolean;
  @Nested("The ship's condition afterwards.", AirshipsCondition, { required: true }) condition!: AirshipsCondition;
}

export const taskCheck = calculation({
  summary: "The pilot's check against a hazard, or to bond an elemental.",
  input: TaskInput,
  answer: TaskAnswer,
  examples: [{ ship: BATTERY, dc: 15, failureDamage: 2 }],
  run(input, ctx: AirshipsContext) {
    const ship = shipAt('ship', input.ship, ctx);
    return extended(attemptTask(ship, input, ctx), { condition: conditionOf(ship.status) });
  },
});
