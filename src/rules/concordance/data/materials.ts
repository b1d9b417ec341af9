import type { DamageType } from '../../core/catalog/figures';

export interface Material {
  hpPerTon: number;
  damageThreshold: number;
  baseAc: number;
  /** The damage type against which the hull has no threshold. */
  weakTo?: DamageType;
}

/** The book prints no such table: these figures are fitted to its 23 stat blocks. */
export const MATERIALS = {
  'living-plant': { hpPerTon: 12, damageThreshold: 5, baseAc: 13, weakTo: 'fire' },
  wood: { hpPerTon: 12, damageThreshold: 10, baseAc: 13, weakTo: 'fire' },
  'dense-wood': { hpPerTon: 15, damageThreshold: 15, baseAc: 14, weakTo: 'fire' },
  stone: { hpPerTon: 20, damageThreshold: 20, baseAc: 16, weakTo: 'thunder' },
  iron: { hpPerTon: 30, damageThreshold: 30, baseAc: 18 },
} satisfies Record<string, Material>;

export type MaterialId = keyof typeof MATERIALS;
export const MATERIAL_IDS = Object.keys(MATERIALS) as MaterialId[];

const SIZE_MODIFIERS = [
  { upToTons: 5, ac: 2 },
  { upToTons: 10, ac: 1 },
  { upToTons: 20, ac: 0 },
  { upToTons: 50, ac: -1 },
  { upToTons: 100, ac: -2 },
];

export const sizeModifier = (tonnage: number): number =>
  SIZE_MODIFIERS.find(({ upToTons }) => tonnage <= upToTons)?.ac ?? -3;
