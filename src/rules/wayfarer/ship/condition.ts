import { Decimal, Flag, Id, Int, Nested } from '../../core/shapes/fields';
import { MOST_CREW, MOST_WEAPONS, ShipCondition, WeaponCondition } from '../../core/ship/ship.shapes';

export class WayfarerCondition extends ShipCondition {
  @Int('How far its hit point maximum has been lowered. Only a shipyard restores it.') maxHpLost?: number;
  @Int('Temporary hit points.') tempHp?: number;
  @Int('Holes in the hull.', { max: 10_000 }) holes?: number;
  @Int('Fires burning.', { max: 10_000 }) fires?: number;
  @Int('Speed lost to sheared rigging.', { max: 1000 }) speedLoss?: number;
  @Int('Hands who cannot work.', { max: MOST_CREW }) crewLoss?: number;
  @Nested('Weapons that are hurt or out of action.', WeaponCondition, { list: MOST_WEAPONS })
  weapons?: WeaponCondition[];
  @Flag('Whether the helm is broken.') helmBroken?: boolean;
  @Int("What a lifejammer has taken from its pilot's hit point maximum.") pilotMaxHpLost?: number;
  @Int('The hit dice that a death helm has taken from its captive.', { max: 1000 }) hitDiceLost?: number;
  @Id('Statues, whistles and anchors now at work: the id of the form, or else of the item.', { list: 20 })
  activeItems?: string[];
  @Decimal('The days of air that the crew has breathed since it was fresh.') airUsedDays?: number;
}
