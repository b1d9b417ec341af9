import { extraCall } from '../core/book/extra-call';
import { RULESETS } from '../registry';
import { conversionCalculation } from './calculation';

/** Takes a ship of the book that `from` names into the book that is given first. */
export const conversion = extraCall<'conversion'>('conversion', (ruleset) => conversionCalculation(ruleset, RULESETS));

export {
  accepts,
  type AnySheet,
  type AnySpec,
  type AnyWeapon,
  bareHullOf,
  fieldFor,
  fieldMap,
  figureOn,
  figuresOfEntry,
  hasOwnDamageScale,
  hullFieldsOf,
  hullShapeOf,
  printedBodyOf,
  sheetOf,
  trySheet,
  weaponFieldsOf,
  withFigure,
  within,
  withoutGaps,
} from './book-fields';
export { convertShip } from './convert';
export { damageTypesIn } from './describe-ship';
export { FT_PER_MPH } from './fit-hull';
export { fitParts, PART_FIELDS } from './fit-parts';
export { fitShip } from './fit-ship';
export { fitWeapon, merged, weaponFieldsFor } from './fit-weapon';
export { mountsFor } from './mounts';
export {
  DEFENSES,
  type Defenses,
  type Figure,
  FIGURES,
  type Figures,
  isAbility,
  type Outline,
  type OutlinePart,
  type OutlineWeapon,
  type Size,
  SIZES,
  type Values,
  type WeaponFigures,
} from './outline';
export { figuresOnSheet, showing, type WantedFigure } from './sheet-figures';
export { type CarriedWeapon, carriedWeapons, outlineOfWeapon, weaponConditionsOf } from './sheet-weapons';
export { cut, quoted, Warnings } from './warnings';
