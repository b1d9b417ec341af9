import {
  ABILITIES,
  type Ability,
  type DamageDice,
  type DamageType,
  type Range,
  type SavingThrow,
} from '../core/catalog/figures';

/** A hull's or a sheet's fields by name, since each book has its own. */
export type Values = Record<string, unknown>;

/** The figures that mean the same everywhere. `speedFt` is for a round, and `speedMph` for travel. */
export const FIGURES = [
  'ac',
  'hp',
  'damageThreshold',
  'tonnage',
  'cargoTons',
  'crewMin',
  'crewMax',
  'passengers',
  'lengthFt',
  'beamFt',
  'costGp',
  'speedMph',
  'speedFt',
  'muscleSpeedFt',
  'windSpeedFt',
  ...ABILITIES,
] as const;
export type Figure = (typeof FIGURES)[number];
export type Figures = Partial<Record<Figure, number>>;

export const isAbility = (name: string): name is Ability => ABILITIES.some((ability) => ability === name);

export const DEFENSES = ['immunities', 'resistances', 'vulnerabilities'] as const;
export type Defenses = Partial<Record<(typeof DEFENSES)[number], DamageType[]>>;

/** Fifth edition's sizes, and one above them. */
export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan', 'colossal'] as const;
export type Size = (typeof SIZES)[number];

export interface WeaponFigures {
  damage?: DamageDice[];
  /** The whole bonus, with any that the crew adds. */
  attackBonus?: number;
  save?: SavingThrow;
  rangeFt?: Range;
  crew?: number;
  ac?: number;
  hp?: number;
  damageThreshold?: number;
  costGp?: number;
}

export interface OutlineWeapon extends WeaponFigures {
  name: string;
  count: number;
  melee?: boolean;
  currentHp?: number;
  /** Its key on a sheet, where it comes from one. */
  key?: string;
  /** It is a book's printed weapon, so another's of that name stands for it whatever the figures. */
  printed?: boolean;
}

/** A helm, station, upgrade, trait or piece of gear. It is fitted if the book has something of that name. */
export interface OutlinePart {
  name: string;
  /** What its source calls it, such as "station". */
  noun: string;
  count?: number;
  option?: string;
}

/** A ship in no book's terms. Every file format and every book is read into one, and `fitShip` builds from it. */
export interface Outline {
  name?: string;
  figures: Figures;
  size?: Size;
  defenses: Defenses;
  currentHp?: number;
  weapons: OutlineWeapon[];
  parts?: OutlinePart[];
  /** Fields that only some books' hulls have, such as `material`. */
  hullFields?: Values;
}
