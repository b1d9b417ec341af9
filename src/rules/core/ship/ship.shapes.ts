import { Character } from '../people/character.shapes';
import { Bonus, Decimal, Flag, Gold, Id, Int, Nested, Text } from '../shapes/fields';
import { Named } from '../shapes/shape';

export const MOST_WEAPONS = 200;
export const MOST_CREW = 10_000;

class Choice {
  @Int('How many.', { min: 1, max: 100_000, default: 1 }) count?: number;
  @Gold("The price of one, in place of the book's or where it gives none.") costGp?: number;
}

class ChoiceWithOption extends Choice {
  @Id("One of the entry's `options`.") option?: string;
}

@Named('HelmChoice', "A ship's helm.")
export class HelmChoice extends ChoiceWithOption {
  @Id('The helm.', { required: true, kind: 'helms', follow: 'entry' }) id!: string;
  @Int('How many.', { min: 1, max: 100, default: 1 }) count?: number;
}

@Named('WeaponChoice', 'Weapons of one kind.')
export class WeaponChoice extends Choice {
  @Id('The weapon, unless it is a `customWeapon`.', { kind: 'weapons', follow: 'entry' }) id?: string;
  @Int('How many.', { min: 1, max: MOST_WEAPONS, default: 1 }) count?: number;
}

@Named('ModificationChoice', 'A change made to the hull.')
export class ModificationChoice extends ChoiceWithOption {
  @Id('The modification.', { required: true, kind: 'modifications', follow: 'entry' }) id!: string;
  @Int('How many times it is fitted.', { min: 1, max: 100, default: 1 }) count?: number;
}

@Named('EquipmentChoice', 'Gear aboard.')
export class EquipmentChoice extends Choice {
  @Id('The gear.', { required: true, kind: 'equipment', follow: 'entry' }) id!: string;
}

@Named('MagicItemChoice', 'A magic item aboard.')
export class MagicItemChoice extends ChoiceWithOption {
  @Id('The item.', { required: true, kind: 'magic-items', follow: 'entry' }) id!: string;
  @Int('How many.', { min: 1, max: 100, default: 1 }) count?: number;
}

@Named('AmmunitionChoice', 'Shot aboard.')
class AmmunitionChoice extends Choice {
  @Id('The shot.', { required: true, kind: 'ammunition', follow: 'entry' }) id!: string;
  @Int('How many are left.', { max: 100_000, default: 1 }) count?: number;
}

@Named('Cargo', 'Goods in the hold.')
export class Cargo {
  @Text('What it is.') name?: string;
  @Decimal('The room that it takes.', { required: true }) tons!: number;
}

@Named('Pilot', 'Whoever steers.')
export class Pilot {
  @Int("The level that the book's speed rule takes.", { max: 30, default: 1 }) level?: number;
  @Bonus("The pilot's own piloting bonus, before the crew's and the ship's.", { default: 0 }) checkBonus?: number;
  @Bonus('Spell attack bonus.', { default: 0 }) spellAttackBonus?: number;
}

@Named('CrewGroup', 'A part of a mixed crew.')
export class CrewGroup {
  @Text('What the table calls them.') name?: string;
  @Int('How many.', { required: true, max: MOST_CREW }) count!: number;
}

@Named('Crew', 'The hands aboard.')
export class Crew {
  @Int('How many. Left out, just enough for the ship and its weapons.', { max: MOST_CREW }) count?: number;
}

@Named('ShipCondition', 'Damage and lasting effects.')
export class ShipCondition {
  @Int("The hull's hit points now. Left out, they are full.", { label: 'Hit points' }) hp?: number;
}

@Named('WeaponCondition', 'The state of one weapon.')
export class WeaponCondition {
  @Id("The weapon's key on the sheet.", { required: true }) key!: string;
  @Int('Its hit points now.') hp?: number;
  @Flag('Whether it is out of action until repaired.') disabled?: boolean;
}

/** Each book picks the fields that it has a use for, and adds its own. */
@Named('Ship', 'A ship: its build, its people and the state that it is in.')
export class ShipSpec {
  @Id("A campaign's ship record, which the other fields here override. Needs `campaignId`.") shipId?: string;
  @Id('The hull.', { kind: 'hulls', follow: 'hullEntry' }) hull?: string;
  @Id('A printed ship, in place of a hull.', { kind: 'sample-ships', follow: 'sampleShipEntry' }) sampleShip?: string;
  @Id('A creature, in place of a hull.', { kind: 'creatures', follow: 'creatureEntry' }) creature?: string;
  @Nested("The helm. Left out, the hull's own or the book's commonest.", HelmChoice) helm?: HelmChoice;
  @Nested('The pilot.', Pilot) pilot?: Pilot;
  @Nested('The crew.', Crew) crew?: Crew;
  @Nested("Weapons. Left out, the hull's standard armament.", WeaponChoice, { list: MOST_WEAPONS })
  weapons?: WeaponChoice[];
  @Nested('Changes to the hull.', ModificationChoice, { list: 50 }) modifications?: ModificationChoice[];
  @Nested('Gear.', EquipmentChoice, { list: true }) equipment?: EquipmentChoice[];
  @Nested('Magic items.', MagicItemChoice, { list: 50 }) magicItems?: MagicItemChoice[];
  @Nested('Shot.', AmmunitionChoice, { list: 50 }) ammunition?: AmmunitionChoice[];
  @Nested('Goods in the hold.', Cargo, { list: 200 }) cargo?: Cargo[];
  @Nested('Named people aboard.', Character, { list: 30 }) characters?: Character[];
  @Nested('Damage and lasting effects.', ShipCondition) condition?: ShipCondition;
}

/** The fields that can stand for a ship's body, with the catalog that each names. */
export const BODY_FIELDS = [
  ['hull', 'hulls'],
  ['sampleShip', 'sample-ships'],
  ['creature', 'creatures'],
] as const;
