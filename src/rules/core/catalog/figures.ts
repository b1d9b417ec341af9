import { Choice, Decimal, Flag, Gold, Id, Int, Nested, Text } from '../shapes/fields';
import { Named } from '../shapes/shape';

export const DAMAGE_TYPES = [
  'acid',
  'bludgeoning',
  'cold',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'piercing',
  'poison',
  'psychic',
  'radiant',
  'slashing',
  'thunder',
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const PROVENANCES = ['printed', 'reconstructed', 'borrowed', 'homebrew'] as const;
export type Provenance = (typeof PROVENANCES)[number];

@Named('FigureSource', 'Where figures that the book does not print come from.')
export class FigureSource {
  @Text('The fields that this covers.', { required: true, list: true }) fields!: string[];
  @Choice('How they were found.', 'Provenance', PROVENANCES, { required: true }) provenance!: Provenance;
  @Text('The source or the reasoning.', { required: true, max: 1000 }) note!: string;
}

@Named('DamageDice', 'Dice of one damage type.')
export class DamageDice {
  @Text('A dice expression, such as 3d10 or 2d6+8.', { required: true, max: 40 }) dice!: string;
  @Choice('The damage type, where the book gives one.', 'DamageType', DAMAGE_TYPES) type?: DamageType;
  @Int('The average as the book prints it, right or wrong.') printedAverage?: number;
}

@Named('Range', 'How far a weapon reaches, in feet.')
export class Range {
  @Int('The minimum range.') min?: number;
  @Int('The normal range.') normal?: number;
  @Int('The long range.') long?: number;
}

@Named('Abilities', 'Ability scores.')
export class Abilities {
  @Int('Strength.', { max: 50 }) str?: number;
  @Int('Dexterity.', { max: 50 }) dex?: number;
  @Int('Constitution.', { max: 50 }) con?: number;
  @Int('Intelligence.', { max: 50 }) int?: number;
  @Int('Wisdom.', { max: 50 }) wis?: number;
  @Int('Charisma.', { max: 50 }) cha?: number;
}

@Named('SavingThrow', 'A saving throw that something calls for.')
export class SavingThrow {
  @Choice('The ability that saves.', 'Ability', ABILITIES, { required: true }) ability!: Ability;
  @Int("The DC. Left out, it is the caster's.", { max: 100 }) dc?: number;
  @Choice('The damage taken on a success.', 'SaveEffect', ['half', 'none']) onSuccess?: 'half' | 'none';
}

@Named('Armament', 'Weapons that a hull carries as standard.')
export class Armament {
  @Id('The weapon.', { required: true, kind: 'weapons', follow: 'weapon' }) id!: string;
  @Int('How many.', { min: 1, max: 200, default: 1 }) count?: number;
}

@Named('Mount', 'Places for weapons on a hull.')
export class Mount {
  @Text('The size of weapon that fits.', { required: true }) size!: string;
  @Int('How many.', { required: true, max: 200 }) count!: number;
}

@Named('Trait', 'A named feature of a creature, race, subclass or item.')
export class Trait {
  @Text('The printed name.', { required: true }) name!: string;
  @Text('What it does.', { required: true, max: 2000 }) summary!: string;
  @Int('The level at which it is gained.', { max: 30 }) level?: number;
}

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'deadly'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

@Named('TableEvent', 'What a row does to a ship on a voyage. An empty one is only written in the log.')
export class TableEvent {
  @Decimal('The days lost.', { max: 365 }) delayDays?: number;
  @Gold('The price of the stores lost.') storesGp?: number;
  @Gold('What the purse gains.') salvageGp?: number;
  @Decimal('The share of all cargo lost.', { max: 100 }) cargoPercent?: number;
  @Decimal("The share of the whole hull's hit points lost.", { max: 100 }) hullPercent?: number;
  @Text('Hit points lost, as dice.', { max: 40 }) damageDice?: string;
  @Choice('Brings an enemy this hard to beat.', 'Difficulty', DIFFICULTIES) difficulty?: Difficulty;
  @Flag('Whether the voyage stops, even with no enemy.') stops?: boolean;
}

@Named('TableRow', 'One row of a table.')
export class TableRow {
  @Id('The id of the result, where the engine acts on it.') id?: string;
  @Decimal('The lowest roll that gives this row.', { min: -1000 }) from?: number;
  @Decimal('The highest roll that gives this row.', { min: -1000 }) upTo?: number;
  @Text('One cell for each column.', { required: true, list: true, max: 2000 }) cells!: string[];
  @Nested('What it does on a voyage. Left out, the day is uneventful.', TableEvent) event?: TableEvent;
}
