import { type Book, invalidRequest, isRecord } from '../../rules/core';
import { type Entry, entryOf, tooManyShips } from '../importing/entries';
import { handWrittenJson } from '../importing/hand-written-json';
import { at, textAt } from '../importing/loose-json';
import { MOST_IMPORTED_SHIPS } from '../interchange.shapes';
import { Copies } from './copies';
import { readVehicle } from './read-vehicle';

/** The first files called the list of vehicles `ship`. */
const VEHICLE_LISTS = ['vehicle', 'ship'];
const ITEM_LISTS = ['item', 'baseitem'];

/** A vessel of water, air or space, or anything else with a vehicle's figures. */
const isShipItem = (item: unknown): boolean =>
  /^(SHP|AIR|SPC)\b/.test(textAt(item, 'type') ?? '') || (at(item, 'vehHp') ?? at(item, 'vehAc')) !== undefined;

function entriesIn(
  list: readonly unknown[],
  path: string,
  book: Book,
  isShip: (thing: unknown) => boolean = () => true,
) {
  const copies = new Copies(list);
  const ships = new Set(list.filter(isShip).map((ship) => textAt(ship, 'name')));
  return list.flatMap((thing, index) => {
    const copied = textAt(thing, '_copy.name');
    if (!isShip(thing) && (copied === undefined || !ships.has(copied))) return [];
    return entryOf(
      thing,
      `${path}/${index}`,
      (value, warnings) => readVehicle(copies.resolve(value, warnings), warnings),
      book,
    );
  });
}

function shipsIn(file: unknown, book: Book): Entry[] {
  if (Array.isArray(file)) return entriesIn(file, '', book);
  if (isRecord(file) && ('vehicleType' in file || isShipItem(file))) return [entryOf(file, '', readVehicle, book)];
  const lists = [...VEHICLE_LISTS, ...ITEM_LISTS].filter((name) => Array.isArray(at(file, name)));
  if (lists.length === 0)
    throw invalidRequest('This 5etools file has no "vehicle" list, and no "item" list.', '/vehicle');
  return lists.flatMap((name) =>
    entriesIn(at(file, name) as unknown[], `/${name}`, book, ITEM_LISTS.includes(name) ? isShipItem : undefined),
  );
}

/** A homebrew file, its `vehicle` list alone, or one vehicle or item as the site copies it. */
export function readHomebrew(text: string, book: Book): Entry[] {
  const entries = shipsIn(handWrittenJson(text), book);
  if (entries.length > MOST_IMPORTED_SHIPS) throw tooManyShips();
  return entries;
}
