import { Decimal, Flag, Id, Int, Nested } from '../../core/shapes/fields';
import { Named } from '../../core/shapes/shape';
import { MOST_CREW, MOST_WEAPONS, ShipCondition, WeaponCondition } from '../../core/ship/ship.shapes';

export const MOST_SPARE_AIR_DAYS = 1000;
export const MOST_MADE_SHOTS = 10_000;

export class WayfarerWeaponCondition extends WeaponCondition {
  @Flag('Whether it is scrap, as a burst giff gun is. No repair brings it back.') ruined?: boolean;
}

@Named('UsedItem', 'A magic item that is at work, or resting after its use.')
export class UsedItem {
  @Id('The id of its form, or else of the item.', { required: true }) key!: string;
  @Decimal('The time since it was woken or called on.', { required: true, max: 1e9 }) minutes!: number;
  @Int('The charges that are spent.', { max: 10_000 }) charges?: number;
  @Id('The spells that an item with no charges has cast.', { list: 2000 }) spellIds?: string[];
}

@Named('SpentUpkeep', 'A well-kept weapon that has shrugged off a critical hit.')
class SpentUpkeep {
  @Id("The weapon's key.", { required: true }) key!: string;
  @Decimal('The upkeep that it has had since. It needs a week.', { required: true, max: 1e9 }) minutes!: number;
}

export class WayfarerCondition extends ShipCondition {
  @Int('How far its hit point maximum has been lowered. Only a shipyard restores it.') maxHpLost?: number;
  @Int('Temporary hit points.') tempHp?: number;
  @Decimal('How long it has had them. They fade after a day.') tempHpMinutes?: number;
  @Int('Holes in the hull.', { max: 10_000 }) holes?: number;
  @Int('Fires burning.', { max: 10_000 }) fires?: number;
  @Int('Speed lost to sheared rigging.', { max: 1000 }) speedLoss?: number;
  @Int('Hands who are dead or gone. They neither work, draw pay, eat nor breathe.', { max: MOST_CREW })
  crewLoss?: number;
  @Nested('Weapons that are hurt or out of action.', WayfarerWeaponCondition, { list: MOST_WEAPONS })
  weapons?: WayfarerWeaponCondition[];
  @Flag('Whether the helm is broken.') helmBroken?: boolean;
  @Int("What a lifejammer has taken from its pilot's hit point maximum.") pilotMaxHpLost?: number;
  @Int('The hit dice that a death helm has taken from its captive.', { max: 1000 }) hitDiceLost?: number;
  @Id('Statues, whistles and anchors now at work: the id of the form, or else of the item.', { list: 20 })
  activeItems?: string[];
  @Nested('Items that cannot be used again until they have rested.', UsedItem, { list: 50 }) usedItems?: UsedItem[];
  @Decimal('The days of air that the crew has breathed since it was fresh. Below 0, a figurehead has added some.', {
    min: -MOST_SPARE_AIR_DAYS,
  })
  airUsedDays?: number;
  @Int('Shot from Create Ammunition, which loads as made-shot.', { max: MOST_MADE_SHOTS }) madeShots?: number;
  @Decimal('The work that has gone into the next.', { max: 1e9 }) madeShotMinutes?: number;
  @Nested('Weapons that Upkeep Weapons does not guard for now.', SpentUpkeep, { list: MOST_WEAPONS })
  spentUpkeep?: SpentUpkeep[];
  @Decimal("How much of a summoned ship's time has passed.", { max: 1e9 }) summonedMinutes?: number;
}
