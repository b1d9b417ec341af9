import { memoized } from '../objects';
import { type Field, fieldNamed, fieldsOf, type Shape } from '../shapes/shape';
import type { ShipSpec } from './ship.shapes';

type Holder = Record<string, unknown>;

/** Gives a ship record, or throws. `path` points at the id in the request. */
export type ShipLookup = (shipId: string, path: string) => { spec?: ShipSpec; name?: string };

/** The fields of a shape under which a `shipId` can stand. */
const routesToShips: (shape: Shape) => readonly Field[] = memoized((shape) =>
  fieldsOf(shape).filter(
    ({ shape: inner }) => inner && (fieldNamed(inner, 'shipId') || routesToShips(inner).length > 0),
  ),
);

function replaced(shape: Shape, value: Holder, lookUp: ShipLookup, path: string): Holder {
  let result = value;
  for (const { name, shape: inner } of routesToShips(shape)) {
    const held = value[name] as Holder | Holder[] | undefined;
    if (!held || !inner) continue;
    const after = Array.isArray(held)
      ? held.map((item, index) => replaced(inner, item, lookUp, `${path}/${name}/${index}`))
      : replaced(inner, held, lookUp, `${path}/${name}`);
    if (after !== held) result = { ...result, [name]: after };
  }
  if (typeof result.shipId !== 'string') return result;
  const { shipId, ...overrides } = result;
  const { spec: stored, name: recordName } = lookUp(shipId, `${path}/shipId`);
  const isEntrant = routesToShips(shape).some(({ name }) => name === 'ship');
  // In a battle a record goes by its own name, unless the entrant is given another.
  const named = recordName !== undefined && fieldNamed(shape, 'key') && { name: result.name ?? recordName };
  return isEntrant
    ? { ...result, ...named, ship: { ...stored, ...(result.ship as Holder | undefined) } }
    : { ...stored, ...overrides };
}

/** The request with each `shipId` replaced by the stored ship. Fields given beside the id override the record's. */
export const withStoredShips = <T extends object>(shape: Shape<T>, request: T, lookUp: ShipLookup): T =>
  replaced(shape, request as Holder, lookUp, '') as T;

/** The ship records that a request names, so that they can be loaded before it runs. */
export function shipIdsIn<T extends object>(shape: Shape<T>, request: T): string[] {
  const ids = new Set<string>();
  withStoredShips(shape, request, (shipId) => {
    ids.add(shipId);
    return {};
  });
  return [...ids];
}
