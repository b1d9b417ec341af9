import { ABILITIES, type Ability, DAMAGE_TYPES, type DamageType } from '../../rules/core/catalog/figures';
import type { BookSheet, Values } from './book';

export type Setting = 'space' | 'air' | 'water';

/** The figures that other tools have a place for. All but `speedMph` and the abilities are a hull's fields. */
export const FIGURES = [
  'ac',
  'hp',
  'damageThreshold',
  'cargoTons',
  'crewMin',
  'crewMax',
  'passengers',
  'lengthFt',
  'beamFt',
  'costGp',
  'speedMph',
  ...ABILITIES,
] as const;
export type Figure = (typeof FIGURES)[number];
export type Figures = Partial<Record<Figure, number>>;

export const DEFENSES = ['immunities', 'resistances', 'vulnerabilities'] as const;
export type Defenses = Partial<Record<(typeof DEFENSES)[number], DamageType[]>>;

/** A book says where its ships sail by the speeds on its sheet. The first that a sheet has decides. */
const SETTINGS: readonly [stat: string, Setting][] = [
  ['tacticalSpeedMph', 'space'],
  ['speedHexes', 'space'],
  ['shipRatingMax', 'space'],
  ['cruiseSpeedMph', 'air'],
];
const SHEET_SPEEDS = ['airSpeedMph', 'cruiseSpeedMph', 'travelSpeedMph'];
export const HULL_SPEEDS = ['sailingSpeedMph', 'travelSpeedMph'];

export const isAbility = (name: string): name is Ability => ABILITIES.some((ability) => ability === name);

export const damageTypesIn = (list: unknown): DamageType[] =>
  DAMAGE_TYPES.filter((type) => Array.isArray(list) && list.includes(type));

export const settingOf = ({ stats }: BookSheet): Setting =>
  SETTINGS.find(([stat]) => stats[stat] !== undefined)?.[1] ?? 'water';

export function figuresOf({ stats, cost }: BookSheet): Figures {
  const speedMph = SHEET_SPEEDS.map((stat) => stats[stat]).find((speed) => speed !== undefined);
  const unpriced = cost.totalGp === 0 && cost.unpriced.length > 0;
  const all: Values = {
    ...stats,
    ...(stats.abilities as Values),
    speedMph,
    costGp: unpriced ? undefined : cost.totalGp,
  };
  return Object.fromEntries(FIGURES.flatMap((name) => (typeof all[name] === 'number' ? [[name, all[name]]] : [])));
}
