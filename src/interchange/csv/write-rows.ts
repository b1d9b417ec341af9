import { stringify } from 'csv-stringify/sync';
import { bareHullOf, hullShapeOf, printedBodyOf } from '../../rules/conversion';
import type { Field, Shape } from '../../rules/core';
import type { ExportedShip } from '../exporting/exported-ship';
import { at } from '../importing/loose-json';
import { columnsOf, countedField, guarded } from './columns';

/** Cells that hold a semicolon or a tab are quoted too, for spreadsheets that split on those. */
const csvOf = (rows: string[][]): string => stringify(rows, { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });

/** In words where those would be read back the same, and otherwise as JSON. */
function listText(items: readonly unknown[], field: Field): string {
  if (items.length === 0) return 'none';
  const counted = countedField(field)?.name;
  const words = items.map((item) => {
    if (typeof item !== 'object' || item === null) return String(item);
    const isPlain = Object.entries(item).every(
      ([name, value]) => value === undefined || name === 'count' || name === counted,
    );
    return counted && isPlain ? `${at(item, 'count') ?? 1} ${at(item, counted)}` : '';
  });
  return words.every((word) => /^\w[\w -]*$/.test(word)) ? words.join('; ') : JSON.stringify(items);
}

function cellOf(value: unknown, field: Field): string {
  if (typeof value === 'string') return guarded(value);
  if (Array.isArray(value)) return listText(value, field);
  return JSON.stringify(value) ?? '';
}

/** A catalog list: one entry a row, under the names of its fields. */
export function writeEntries(shape: Shape, entries: readonly object[]): string {
  const columns = columnsOf(shape);
  const rows = entries.map((entry) => columns.map(({ name, field }) => cellOf(at(entry, name), field)));
  return csvOf([columns.map(({ name }) => name), ...rows]);
}

/** One row: the bare hull's figures, and in the `ship` column all that is fitted to it, as JSON. */
export function writeShipRow({ book, name, ship }: ExportedShip): string {
  const { hull, customHull, ...fittings } = ship;
  const figures = bareHullOf(ship, book);
  const shape = hullShapeOf(book);
  const columns = (shape ? columnsOf(shape) : []).filter((column) => column.name !== 'name');
  const cells = [
    ['name', guarded(name)],
    ...columns.map((column) => [column.name, cellOf(at(figures, column.name), column.field)]),
    ['ruleset', book.id],
    ['hull', (hull && printedBodyOf(ship, book)?.id) ?? ''],
    ['ship', JSON.stringify({ ...fittings, customHull: customHull && { name: customHull.name } })],
  ];
  return csvOf([cells.map(([header = '']) => header), cells.map(([, cell = '']) => cell)]);
}
