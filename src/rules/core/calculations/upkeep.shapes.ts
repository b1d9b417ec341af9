import { Choice, Decimal, Gold, Id, Int, Nested } from '../shapes/fields';
import { Named, type Shape } from '../shapes/shape';
import { MOST_CREW } from '../ship/ship.shapes';
import { MINUTES_PER_DAY } from '../units';
import { withShip } from './sheet.shapes';

export const MOST_DAYS = 36_500;

export const MATERIALS = ['bought', 'gathered', 'none'] as const;
export type Materials = (typeof MATERIALS)[number];

@Named('Workers', 'People of one skill who work on a repair.')
export class Workers {
  @Int('How many.', { min: 1, max: MOST_CREW, default: 1 }) count?: number;
  @Id('Their skill at the work.') skill?: string;
  @Id('Their skill at mending by magic.') magic?: string;
}

/** Each book adds `method`, as the enum RepairMethod, and `workers` if it counts them. */
export function repairInput<Spec extends object>(spec: Shape<Spec>) {
  class RepairInput extends withShip(spec) {
    @Int("The hull's lost hit points that are to be repaired. With no part named, all damage is.")
    hullDamage?: number;
    @Int("The rigging's lost hit points that are to be repaired. With no part named, all damage is.")
    riggingDamage?: number;
    @Choice('Where the materials come from.', 'Materials', MATERIALS, { default: 'bought' }) materials?: Materials;
  }
  return RepairInput;
}

export function repairAnswer<Condition extends object>(condition: Shape<Condition>) {
  class RepairAnswer {
    @Int('Hit points restored to hull and rigging together.', { required: true }) restoredHp!: number;
    @Decimal('How long it takes.', { required: true }) days!: number;
    @Gold('What it costs. Left out where the book gives no price.') costGp?: number;
    @Nested("The ship's condition afterwards, ready for the next call.", condition, { required: true })
    condition!: Condition;
  }
  return RepairAnswer;
}

export function upkeepInput<Spec extends object>(spec: Shape<Spec>) {
  class UpkeepInput extends withShip(spec) {
    @Decimal('How long the ship is kept.', { required: true, max: MOST_DAYS }) days!: number;
  }
  return UpkeepInput;
}

/** What a book does not count is left out. */
export class Upkeep {
  @Gold("The crew's pay for these days.") wagesGp?: number;
  @Gold('Food, water and other stores for these days.') suppliesGp?: number;
  @Gold('All that these days cost.') totalGp?: number;
  @Decimal('How long one filling of fresh air lasts this crew.') airDays?: number;
}

export function powerInput<Spec extends object>(spec: Shape<Spec>) {
  class PowerInput extends withShip(spec) {
    @Int('The rating that the helm is run at. Left out, the best.', { min: 1, max: 30 }) shipRating?: number;
    @Decimal('How long the helm runs.', { max: MOST_DAYS * MINUTES_PER_DAY, default: 60 }) minutes?: number;
  }
  return PowerInput;
}
