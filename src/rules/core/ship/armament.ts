import type { Sheet } from '../calculations/sheet.shapes';
import { fieldsOf, type Shape, shapeAt } from '../shapes/shape';
import type { ShipSpec, WeaponChoice } from './ship.shapes';

/**
 * A ship's weapons as a list that can be added to. For one that relies on its standard armament, that is what its sheet
 * shows, less what the hull has even when stripped, such as a built-in ram.
 */
export function armamentOf(
  shape: Shape,
  spec: ShipSpec,
  sheet: Sheet,
  sheetOf: (spec: ShipSpec) => Sheet | undefined,
): WeaponChoice[] {
  if (spec.weapons) return spec.weapons;
  const builtIn = new Set(sheetOf({ ...spec, weapons: [], condition: undefined })?.weapons.map(({ key }) => key));
  const choiceShape = shapeAt(shape, 'weapons');
  const placing = choiceShape ? fieldsOf(choiceShape).filter(({ type }) => type !== 'decimal') : [];
  const choices = new Map<string, WeaponChoice>();
  for (const weapon of sheet.weapons.filter(({ key }) => !builtIn.has(key))) {
    const fields = placing.map(({ name }) => [name, Reflect.get(weapon, name)]).filter(([, value]) => value);
    const key = JSON.stringify(fields);
    choices.set(key, { ...Object.fromEntries(fields), count: (choices.get(key)?.count ?? 0) + 1 });
  }
  return [...choices.values()];
}
