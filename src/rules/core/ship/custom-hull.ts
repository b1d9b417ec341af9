import { type Entry, ENTRY_NOTES, type Hull } from '../catalog/entries';
import { memoized } from '../objects';
import { defineShape, fieldsOf, partial, type Shape, shapeAt, type ShapeTitle } from '../shapes/shape';

export type CustomEntry<E extends Entry> = Partial<Omit<E, (typeof ENTRY_NOTES)[number]>>;
export type CustomHull<H extends Hull> = CustomEntry<H>;

const TITLE = { name: 'CustomHull', description: "A hull of your own, with a printed hull's fields." };

const NOTES: ReadonlySet<string> = new Set(ENTRY_NOTES);

/** An entry's fields, none of them required. Its notes are taken too, so that a catalog entry can be edited and sent back. */
export function customEntryOf<E extends Entry>(entry: Shape<E>, title: ShapeTitle): Shape<CustomEntry<E>> {
  const fields = fieldsOf(partial(entry)).map((field) =>
    NOTES.has(field.name)
      ? { ...field, description: 'A note from the catalog entry. The rules do not read it.' }
      : field,
  );
  return defineShape(fields, title);
}

export const customHullOf = <H extends Hull>(hull: Shape<H>): Shape<CustomHull<H>> => customEntryOf(hull, TITLE);

/** Without its notes, so that an edited entry is never taken for the printed one. */
export const figuresOfHull = <H extends object>(customHull: H): H =>
  Object.fromEntries(Object.entries(customHull).filter(([name]) => !NOTES.has(name))) as H;

const withoutNotes = memoized((hull: Shape) => defineShape(fieldsOf(hull).filter(({ name }) => !NOTES.has(name))));

/** The figures that a book's `customHull` takes. Nothing in a book without hulls. */
export function hullFiguresIn(ship: Shape): Shape | undefined {
  const hull = shapeAt(ship, 'customHull');
  return hull && withoutNotes(hull);
}
