import {
  type AnySpec,
  bareHullOf,
  DEFENSES,
  fieldFor,
  figureOn,
  FIGURES,
  fitParts,
  fitWeapon,
  hullFieldsOf,
  merged,
  type Outline,
  quoted,
  type Values,
  type Warnings,
  withFigure,
} from '../../rules/conversion';
import { type Book, canonicalJson, isRecord, looseKey } from '../../rules/core';
import { onCustomHull, withHitPoints } from '../importing/edited-hull';

/** Not dice, in which every sign counts. */
const WORDS = /^\D+$/;

/** A word in another spelling is no edit, and neither is a list of damage types in another order. */
function isAsPrinted(value: unknown, printed: unknown): boolean {
  if (typeof value === 'string' && typeof printed === 'string' && WORDS.test(printed))
    return looseKey(value) === looseKey(printed);
  const sorted = (held: unknown) => (Array.isArray(held) && typeof held[0] === 'string' ? held.toSorted() : held);
  return canonicalJson(sorted(value)) === canonicalJson(sorted(printed));
}

/** The hull with the row's cells that differ from it. It is the same object where none does. */
function withCells(
  bare: Values,
  { figures, defenses, hullFields = {}, size }: Outline,
  book: Book,
  warnings: Warnings,
): Values {
  let hull = bare;
  for (const figure of FIGURES) {
    const [value, field] = [
      figures[figure],
      figure === 'speedFt' ? hullFieldsOf(book).get('maxSpeedFt') : fieldFor(figure, book),
    ];
    if (value === undefined) continue;
    if (!field) warnings.leaveOut(`${figure} ${value}`);
    else if (value !== figureOn(hull, field)) hull = withFigure(hull, field, value);
  }
  const named = DEFENSES.flatMap((name) => (defenses[name] ? [[name, defenses[name]] as const] : []));
  for (const [name, cell] of [
    ...Object.entries(hullFields),
    ...named,
    ...(size ? [['shipSize', size] as const] : []),
  ]) {
    const value = isRecord(cell) && isRecord(hull[name]) ? { ...hull[name], ...cell } : cell;
    if (!hullFieldsOf(book).has(name)) warnings.leaveOut(name);
    else if (!isAsPrinted(value, hull[name])) hull = { ...hull, [name]: value };
  }
  return hull;
}

/** A printed hull or an exported design, with the row laid over it. Empty cells keep its figures. */
export function designWithRow(design: AnySpec, outline: Outline, book: Book, warnings: Warnings): AnySpec {
  const bare = hullFieldsOf(book).size > 0 ? bareHullOf(design, book) : {};
  const hull = withCells(bare, outline, book, warnings);
  const ship = {
    ...(hull === bare ? design : onCustomHull(design, hull, book, warnings)),
    ...fitParts(outline.parts ?? [], book, warnings),
  };
  const weapons = outline.weapons.flatMap((weapon) => {
    const choice = weapon.count > 0 ? fitWeapon(weapon, true, book, warnings) : undefined;
    if (!choice) warnings.leaveOut(`the weapon ${quoted(weapon.name)}`);
    return choice ?? [];
  });
  const armed = outline.weapons.length > 0 ? { ...ship, weapons: merged(weapons) } : ship;
  return outline.currentHp === undefined ? armed : withHitPoints(armed, outline.currentHp, book, warnings);
}

/** In a row of somebody's own, a hull's standard armament is simply its weapons. */
export function withArmamentAsWeapons(outline: Outline): Outline {
  const { armament, ...hullFields } = outline.hullFields ?? {};
  if (!Array.isArray(armament)) return outline;
  const weapons = armament
    .filter(isRecord)
    .map(({ id, count = 1 }) => ({ name: String(id), count: Math.max(0, Math.floor(Number(count))) || 0 }));
  return { ...outline, hullFields, weapons: [...outline.weapons, ...weapons] };
}
