import { Damage } from '../../../core/calculations/attack.shapes';
import { MOST_DAYS, repairAnswer, repairInput, Workers } from '../../../core/calculations/upkeep.shapes';
import { Bonus, Choice, Id, Int, Nested } from '../../../core/shapes/fields';
import { omit } from '../../../core/shapes/shape';
import { EquipmentChoice } from '../../../core/ship/ship.shapes';
import { WayfarerCondition } from '../../ship/condition';
import { WayfarerSpec } from '../../ship/spec';

const REPAIR_METHODS = ['shipyard', 'underway', 'mending', 'rebuild'] as const;
export type RepairMethod = (typeof REPAIR_METHODS)[number];

export class RepairInput extends omit(repairInput(WayfarerSpec), 'riggingDamage') {
  @Choice('Berthed repairs, shoring up, the cantrip, or a rebuild in a new material.', 'RepairMethod', REPAIR_METHODS, {
    default: 'shipyard',
  })
  method?: RepairMethod;
  @Nested('Who works. At a yard, `skill` and `magic` are novice, skilled or expert. Left out, one novice.', Workers, {
    list: 50,
  })
  workers?: Workers[];
  @Int('The days that the owners spend away from the yard.', { max: MOST_DAYS, default: 0 }) daysAway?: number;
  @Int('The most days of work on the hull. Left out, until it is whole.', { min: 1, max: MOST_DAYS }) maxDays?: number;
  @Bonus('The bonus to the Strength check for shoring up.', { default: 0 }) checkBonus?: number;
  @Id('The feats of whoever shores up.', { list: 20, kind: 'character-options' }) feats?: string[];
  @Bonus("The spellcasting modifier of Mending's caster.", { default: 0 }) spellcastingModifier?: number;
  @Nested('The one hit that Mending undoes.', Damage) mendedHit?: Damage;
  @Id('The key of the weapon that Mending is cast on, in place of the hull.') weapon?: string;
}

export class Repair extends repairAnswer(WayfarerCondition) {
  @Int('Hit points restored to weapons.') weaponHp?: number;
  @Int('The wood that is used.') woodLb?: number;
  @Nested("The ship's equipment afterwards, where the wood aboard has changed.", EquipmentChoice, { list: true })
  equipment?: EquipmentChoice[];
  @Id('The rows of the Complications table that came up.', { list: true }) complications?: string[];
}

/** What a method did. */
export type Work = Omit<Repair, 'condition'> & { weapons?: WayfarerCondition['weapons'] };

/** The hull's points that are to be restored, and whether they are all that it lacks. */
export interface Job {
  points: number;
  completes: boolean;
}
