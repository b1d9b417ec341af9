import { type Station, STATIONS } from '../people/character.shapes';
import { Bonus, Choice, Decimal, Flag, Gold, Id, Int, Nested, Text } from '../shapes/fields';
import { Named, type Shape } from '../shapes/shape';
import {
  Abilities,
  Armament,
  DamageDice,
  FigureSource,
  Mount,
  type Provenance,
  PROVENANCES,
  Range,
  SavingThrow,
  TableRow,
  Trait,
} from './figures';
import type { Kind } from './kinds';

@Named('Entry', 'What every catalog entry has.')
export class Entry {
  @Id('The id, unique within its ruleset and kind.', { required: true }) id!: string;
  @Id('The ruleset.', { required: true }) ruleset!: string;
  @Text('The printed name.', { required: true }) name!: string;
  @Text('Other names that find this entry.', { list: 20 }) aliases?: string[];
  @Text('What it is and does.', { required: true, max: 2000 }) summary!: string;
  @Text("The book's heading.", { required: true }) source!: string;
  @Choice('Where its figures come from.', 'Provenance', PROVENANCES, { required: true }) provenance!: Provenance;
  @Nested('Figures that come from elsewhere.', FigureSource, { list: 20 }) figureSources?: FigureSource[];
  @Text('What the engine leaves to the game master.', { max: 2000 }) leftToGameMaster?: string;
  @Flag("For a campaign's homebrew: whether it exists only for the game master.") hidden?: boolean;
}

/** The fields of an entry that describe it, as against its figures. */
export const ENTRY_NOTES = [
  'id',
  'ruleset',
  'aliases',
  'summary',
  'source',
  'provenance',
  'figureSources',
  'leftToGameMaster',
  'hidden',
] as const;

/** An entry as a data table writes it: the catalog adds the ruleset. */
export type Row<T extends Entry> = Omit<T, 'ruleset'>;

class PricedEntry extends Entry {
  @Gold('The price. Left out where the book gives none.') costGp?: number;
}

@Named('Hull', 'The body of a ship.')
export class Hull extends PricedEntry {
  @Int('Armor class.', { max: 100, label: 'AC' }) ac?: number;
  @Int('Hit points.', { min: 1, label: 'Hit points' }) hp?: number;
  @Int('Damage threshold.', { max: 1000 }) damageThreshold?: number;
  @Decimal('Size in tons.', { max: 100_000 }) tonnage?: number;
  @Decimal('Room for cargo.') cargoTons?: number;
  @Int('The crew needed to sail it, without weapon crews.', { max: 10_000 }) crewMin?: number;
  @Int('The most crew that it holds.', { max: 100_000 }) crewMax?: number;
  @Decimal('Length of the keel.', { max: 10_000 }) lengthFt?: number;
  @Decimal('Width.', { max: 10_000 }) beamFt?: number;
  @Nested('Standard weapons.', Armament, { list: 50 }) armament?: Armament[];
  @Nested('Places for weapons.', Mount, { list: 50 }) mounts?: Mount[];
}

@Named('Weapon', "A ship's weapon or ram.")
export class Weapon extends PricedEntry {
  @Bonus('The bonus to hit.') attackBonus?: number;
  @Nested('Damage on a hit.', DamageDice, { list: 5 }) damage?: DamageDice[];
  @Nested('Range in feet.', Range) rangeFt?: Range;
  @Int('Range in hexes.', { max: 1000 }) rangeHexes?: number;
  @Int('The crew that works it.', { max: 100 }) crew?: number;
  @Int('Armor class.', { max: 100, label: 'AC' }) ac?: number;
  @Int('Hit points.', { min: 1, label: 'Hit points' }) hp?: number;
  @Text('The size of mount that it needs.') mount?: string;
}

@Named('Ammunition', 'Shot for a weapon.')
export class Ammunition extends PricedEntry {
  @Nested('Damage on a hit.', DamageDice, { list: 5 }) damage?: DamageDice[];
  @Id('The weapons that fire it.', { list: true, kind: 'weapons', follow: 'weapons' }) weaponIds?: string[];
  @Decimal('The weight of one shot.') weightLb?: number;
}

@Named('Helm', 'What drives or steers a ship.')
export class Helm extends PricedEntry {
  @Id('The grades that `option` picks from.', { list: 20 }) options?: string[];
}

@Named('Modification', 'A change to a hull.')
export class Modification extends PricedEntry {
  @Id('The forms that `option` picks from.', { list: 20 }) options?: string[];
  @Int('How often it may be fitted.', { min: 1, max: 1000 }) maxCount?: number;
}

@Named('Equipment', 'Gear and supplies.')
export class Equipment extends PricedEntry {
  @Decimal('Weight.') weightLb?: number;
}

export const COMMAND_GROUPS = [
  'move',
  'attack',
  'boarding',
  'crew',
  'personal',
  'magic',
  'turn',
  'leave',
  'game-master',
] as const;
export type CommandGroup = (typeof COMMAND_GROUPS)[number];

@Named('Action', 'Something that a ship or a character does.')
export class ActionEntry extends Entry {
  @Text('The group that the book puts it in.') category?: string;
  @Int('The DC of its check.', { max: 100 }) dc?: number;
  @Choice('For a command: where a menu lists it.', 'CommandGroup', COMMAND_GROUPS) group?: CommandGroup;
  @Choice('For a command: who may send it. None, for the game master alone.', 'Station', STATIONS, { list: 4 })
  stations?: Station[];
}

@Named('Spell', 'A spell, or what a book says about one aboard ship.')
export class Spell extends Entry {
  @Text('The group that the book puts it in.') category?: string;
  @Int('Spell level; 0 is a cantrip.', { max: 9 }) level?: number;
  @Text('School of magic.') school?: string;
  @Text('Casting time.') castingTime?: string;
  @Text('Range as printed.') range?: string;
  @Text('Components.', { max: 500 }) components?: string;
  @Text('Duration.') duration?: string;
  @Flag('Whether it needs concentration.') concentration?: boolean;
  @Flag('Whether it is a ritual.') ritual?: boolean;
  @Id('The classes that may learn it.', { list: 20 }) classes?: string[];
  @Nested('Damage.', DamageDice, { list: 5 }) damage?: DamageDice[];
  @Nested('The save that it calls for.', SavingThrow) save?: SavingThrow;
}

@Named('MagicItem', 'A magic item.')
export class MagicItem extends PricedEntry {
  @Text('The type of item.') category?: string;
  @Text('Rarity.') rarity?: string;
  @Flag('Whether it needs attunement.') attunement?: boolean;
  @Id('The forms that `option` picks from.', { list: 20 }) options?: string[];
}

@Named('Creature', "A creature's stat block.")
export class Creature extends Entry {
  @Text('Size.') size?: string;
  @Text('Creature type.') creatureType?: string;
  @Int('Armor class.', { max: 100, label: 'AC' }) ac?: number;
  @Int('Hit points.', { min: 1, label: 'Hit points' }) hp?: number;
  @Nested('Ability scores.', Abilities) abilities?: Abilities;
  @Decimal('Challenge rating.', { max: 50 }) challengeRating?: number;
  @Nested('Traits.', Trait, { list: 50 }) traits?: Trait[];
}

@Named('CharacterOption', 'A race, subclass or feat.')
export class CharacterOption extends Entry {
  @Text('Race, subclass or feat.') category?: string;
  @Nested('Traits and features.', Trait, { list: 50 }) traits?: Trait[];
}

@Named('SampleShip', 'A printed stat block of a whole ship.')
export class SampleShip extends Entry {
  @Id('The hull that it is built on.', { kind: 'hulls', follow: 'hull' }) hullId?: string;
}

@Named('Table', 'A table from the book.')
export class Table extends Entry {
  @Text('The dice rolled on it, such as 1d20. Left out for a table that is only read.', { max: 40 }) dice?: string;
  @Text('Column headings.', { required: true, list: true }) columns!: string[];
  @Nested('Rows.', TableRow, { required: true, list: 500 }) rows!: TableRow[];
}

@Named('Ruling', 'How the engine settles what a book leaves open.')
export class Ruling extends Entry {
  @Text('What the book leaves open.', { required: true, max: 2000 }) issue!: string;
  @Text('What the engine does.', { required: true, max: 2000 }) ruling!: string;
  @Text('The values of the house rule. The first is the default.', { list: 20 }) options?: string[];
}

export const ENTRY_SHAPES = {
  hulls: Hull,
  weapons: Weapon,
  ammunition: Ammunition,
  helms: Helm,
  modifications: Modification,
  equipment: Equipment,
  actions: ActionEntry,
  spells: Spell,
  'magic-items': MagicItem,
  creatures: Creature,
  'character-options': CharacterOption,
  'sample-ships': SampleShip,
  tables: Table,
  rulings: Ruling,
} satisfies Record<Kind, Shape<Entry>>;
