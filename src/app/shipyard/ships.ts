import type { ShipRecord } from 'skyhelm-client';
import { examples, type Kind, shipFields } from 'skyhelm-rules/forms';
import { attempt } from '../books/attempt';
import type { AnyBook, AnyTypes, Sheet, Ship } from '../books/books';
import { entriesOf, findEntry } from '../books/catalog';
import { newId } from '../kept/kept';
import { type KeptShip, keptShips } from '../kept/records';
import { counted, gold, number } from '../ui/format';

/** The fields that name a ship's body, by their catalog. */
const BODIES = { hulls: 'hull', 'sample-ships': 'sampleShip', creatures: 'creature' } as const;
export const BODY_FIELDS: readonly string[] = [...Object.values(BODIES), 'customHull', 'customCreature'];

type BodyKind = keyof typeof BODIES;

export const bodyKindsOf = (book: AnyBook): Kind[] =>
  (Object.keys(BODIES) as BodyKind[]).filter(
    (kind) => entriesOf(book, kind).length > 0 && shipFields(book).some(({ name }) => name === BODIES[kind]),
  );

export const withoutBody = (ship: Ship): Ship =>
  Object.fromEntries(Object.entries(ship).filter(([name]) => !BODY_FIELDS.includes(name)));

export const withBody = (ship: Ship, kind: Kind, id: string): Ship => ({
  [BODIES[kind as BodyKind]]: id,
  ...withoutBody(ship),
});

/** The catalog entry that a ship is built on, if it is built on one. */
export function bodyOf(book: AnyBook, ship: Ship) {
  return (Object.keys(BODIES) as BodyKind[]).flatMap((kind) => {
    const id: unknown = Reflect.get(ship, BODIES[kind]);
    const entry = typeof id === 'string' && findEntry(book, kind, id);
    return entry ? { kind, entry } : [];
  })[0];
}

/** Keeps a new ship, and gives the route of its editor. */
export function keepShip(ship: Omit<KeptShip, 'id'>): string {
  const id = newId();
  keptShips.save({ ...ship, id });
  return `/shipyard/${id}`;
}

export const nameOf = ({ name }: { name: string }): string => name.trim() || 'Unnamed ship';

/** A few ships that are armed and crewed, to start from or to fight. */
export function readyShips(book: AnyBook): { name: string; ship: Ship }[] {
  const ships = examples(book, 'encounter').flatMap((setup) => setup.ships.map(({ ship = {} }): Ship => ship));
  const named = ships.map((ship) => {
    const helm = ship.helm && findEntry(book, 'helms', ship.helm.id);
    return { name: bodyOf(book, ship)?.entry.name ?? `${helm?.name ?? 'Plain'} ship`, ship };
  });
  const legal = named.filter(({ ship }) => attempt(() => book.sheet({ ship, trace: false })).answer?.legal);
  return legal.filter(({ name }, index) => legal.findIndex((other) => other.name === name) === index);
}

/** "AC 15 · 400 HP · 3 weapons". */
export function summaryOf({ stats, weapons, cost }: Sheet): string {
  const parts = [
    'ac' in stats && `AC ${stats.ac}`,
    `${number(stats.hp)} HP`,
    counted(weapons.length, 'weapon'),
    cost.totalGp > 0 && gold(cost.totalGp),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** The same, after the name of its hull. */
export function describe(
  book: AnyBook,
  ship: Ship,
  sheet = attempt(() => book.sheet({ ship, trace: false })).answer,
): string {
  return [bodyOf(book, ship)?.entry.name, sheet && summaryOf(sheet)].filter(Boolean).join(' · ');
}

/** A campaign's ship. A whole one names no hit points, so that it stays whole when its hull changes. */
export function shipOfRecord({ ship, condition: { hp, ...harm }, sheet }: ShipRecord<AnyTypes>): Ship {
  const condition = hp === sheet?.stats.hp ? harm : { hp, ...harm };
  return { ...ship, condition: Object.keys(condition).length > 0 ? condition : undefined } as Ship;
}
