// What a book has a place for, read from its shapes and its catalog, so that nothing here names a book.
import type { Book, SheetAnswer } from '../core/book/book';
import { ENTRY_NOTES } from '../core/catalog/entries';
import { Abilities } from '../core/catalog/figures';
import { isRecord, memoized } from '../core/objects';
import { Problem } from '../core/problem';
import { type Field, fieldsOf, type Shape, shapeAt } from '../core/shapes/shape';
import { hullFiguresIn } from '../core/ship/custom-hull';
import { BODY_FIELDS, type ShipSpec, type WeaponChoice } from '../core/ship/ship.shapes';
import { type Figure, isAbility, type Values } from './outline';

/** Any book's ship. */
export type AnyWeapon = WeaponChoice & { customWeapon?: Values };
export type AnySpec = Omit<ShipSpec, 'weapons'> & { customHull?: Values; weapons?: AnyWeapon[] };
export type AnySheet = SheetAnswer & { stats: Values };

/** The hull fields that may hold a speed. The first that a book has is used. */
const SPEED_FIELDS: Partial<Record<Figure, string[]>> = {
  speedMph: ['sailingSpeedMph', 'travelSpeedMph'],
  speedFt: ['maxSpeedFt', 'movementRating'],
};

const NO_FIELDS: ReadonlyMap<string, Field> = new Map();

const fieldsByName = memoized((shape: Shape) => new Map(fieldsOf(shape).map((field) => [field.name, field])));

export const fieldMap = (shape: Shape | undefined) => (shape ? fieldsByName(shape) : NO_FIELDS);

export const hullShapeOf = ({ ruleset }: Book): Shape | undefined => hullFiguresIn(ruleset.ship);

/** Empty in a book without hulls. */
export const hullFieldsOf = (book: Book) => fieldMap(hullShapeOf(book));

export const weaponFieldsOf = ({ catalog }: Book) => fieldMap(catalog.shapeOf('weapons'));

/** Whether the book counts damage in a few points of its own, and keeps a weapon's dice only for creatures. */
export const hasOwnDamageScale = (book: Book): boolean => weaponFieldsOf(book).has('damageToCreatures');

export const mountsHavePlaces = (book: Book): boolean => fieldMap(shapeAt(hullShapeOf(book), 'mounts')).has('place');

export const accepts = ({ type, min = -Infinity, max = Infinity }: Field, value: number): boolean =>
  value >= min && value <= max && (type !== 'int' || Number.isInteger(value));

export const withoutGaps = <T extends object>(values: T): T =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as T;

/** Those of the values that are among the fields. */
export const within = (fields: ReadonlyMap<string, Field>, values: object): Values =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== undefined && fields.has(name)));

/** A catalog entry's figures, as a custom one takes them. */
export const figuresOfEntry = (fields: ReadonlyMap<string, Field>, entry: object): Values =>
  within(fields, { ...entry, ...Object.fromEntries(ENTRY_NOTES.map((note) => [note, undefined])) });

/** The field of this book's hulls that holds a figure. */
export function fieldFor(figure: Figure, book: Book): Field | undefined {
  const fields = hullFieldsOf(book);
  if (isAbility(figure)) return fields.has('abilities') ? fieldMap(Abilities).get(figure) : undefined;
  return fields.get(SPEED_FIELDS[figure]?.find((name) => fields.has(name)) ?? figure);
}

export function figureOn(hull: Values, { name }: Field): number | undefined {
  const value = isAbility(name) && isRecord(hull.abilities) ? hull.abilities[name] : hull[name];
  return typeof value === 'number' ? value : undefined;
}

export function withFigure(hull: Values, { name }: Field, value: number): Values {
  if (!isAbility(name)) return { ...hull, [name]: value };
  return { ...hull, abilities: { ...(isRecord(hull.abilities) && hull.abilities), [name]: value } };
}

export const sheetOf = (ship: AnySpec, book: Book): AnySheet => book.sheetOf(ship) as AnySheet;

/** The sheet of a ship that is not checked yet, or why it has none. Problems point into the ship. */
export function sheetOrProblem(ship: AnySpec, book: Book): AnySheet | Problem {
  try {
    return sheetOf(book.checkShip(ship), book);
  } catch (error) {
    if (error instanceof Problem) return error.outOf('/ship');
    throw error;
  }
}

export function trySheet(ship: AnySpec, book: Book): AnySheet | undefined {
  const sheet = sheetOrProblem(ship, book);
  return sheet instanceof Problem ? undefined : sheet;
}

/** The catalog entry that the ship is built on. */
export function printedBodyOf(ship: AnySpec, { catalog }: Book) {
  const [field, kind] = BODY_FIELDS.find(([name]) => ship[name] !== undefined) ?? [];
  return field && kind && catalog.find(kind, ship[field] ?? '');
}

/** The figures of the bare hull. A stat block has none apart from its sheet. */
export function bareHullOf(ship: AnySpec, book: Book): Values {
  const fields = hullFieldsOf(book);
  const printed = printedBodyOf(ship, book);
  const hull = ship.customHull ?? (ship.hull === undefined ? undefined : printed);
  if (hull) return within(fields, hull);
  const figures = Object.entries({ name: printed?.name, ...sheetOf(ship, book).stats }).filter(([name, value]) => {
    const field = fields.get(name);
    return field && value !== undefined && (typeof value !== 'number' || accepts(field, value));
  });
  return Object.fromEntries(figures);
}
