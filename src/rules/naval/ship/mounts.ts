import { bestOf } from '../../core/numbers';
import { mapped, memoized } from '../../core/objects';
import type { NavalMount } from '../data/entry.shapes';
import { type Place, PLACES } from '../data/terms';
import type { Refit } from './parts';

/** An engine that needs a mount. */
interface Tenant {
  kind: { size: string | undefined };
  wanted: Place | undefined;
}

/** A mount, once it is settled where it stands and which size it holds. */
export interface Berth {
  /** That of its budget on a sheet. */
  id: string;
  place: Place;
  size: string;
  count: number;
  blockedByOars: boolean;
  inCastle: boolean;
}

interface Mounting {
  berths: Berth[];
  /** For each tenant, its berth if one was free. */
  taken: (Berth | undefined)[];
  seated: number;
}

const ENGINE_SIZES = ['large', 'huge'];

/** The ways in which the mount at one place can be used. Rows of one size add up. */
function waysAt(home: Place, mounts: readonly NavalMount[]): Berth[] {
  const ways: Berth[] = [];
  const add = ({ size, count, blockedByOars = false, inCastle = false }: NavalMount, place: Place) => {
    const same = ways.find((way) => way.place === place && way.size === size);
    if (same) same.count += count;
    else ways.push({ id: `${place}-${size}-mounts`, place, size, count, blockedByOars, inCastle });
  };
  for (const mount of mounts) {
    if ((mount.place ?? 'amidships') !== home || !ENGINE_SIZES.includes(mount.size)) continue;
    add(mount, home);
    if (mount.orPlace) add(mount, mount.orPlace);
  }
  return ways;
}

const suits = ({ size, place }: Berth, { kind, wanted = place }: Tenant): boolean =>
  kind.size === size && wanted === place;

function fill(berths: Berth[], tenants: readonly Tenant[]): Mounting {
  const free = mapped(berths, ({ count }) => count);
  const taken: Mounting['taken'] = mapped(tenants, () => undefined);
  let seated = 0;
  // Engines with a place of their own go first, so that the others never crowd them out.
  for (const placed of [true, false]) {
    let index = -1;
    for (const tenant of tenants) {
      index++;
      if (placed !== (tenant.wanted !== undefined)) continue;
      let at = 0;
      for (const berth of berths) {
        if (free[at] && suits(berth, tenant)) break;
        at++;
      }
      if (at === berths.length) continue;
      free[at] = (free[at] ?? 0) - 1;
      taken[index] = berths[at];
      seated++;
    }
  }
  return { berths, taken, seated };
}

const NO_MOUNTS: readonly NavalMount[] = [];
const joined = memoized((own: readonly NavalMount[]) => memoized((added: readonly NavalMount[]) => own.concat(added)));

/** A hull's mounts and those of its modifications. Like ships get the same list, and so share what is worked out from it. */
export function mountsOf(own = NO_MOUNTS, refits: readonly Refit[]): readonly NavalMount[] {
  let mounts = own;
  for (const { entry, count } of refits) {
    const added = count === 1 ? entry.mounts : entry.mounts?.map((mount) => ({ ...mount, count: mount.count * count }));
    if (added) mounts = joined(mounts)(added);
  }
  return mounts;
}

/** For each place that has a mount, the ways in which it can be used. A printed hull's are worked out once. */
const waysOf = memoized((mounts: readonly NavalMount[]) =>
  PLACES.map((place) => waysAt(place, mounts)).filter((ways) => ways.length > 0),
);

/** A mount holds one size at a time, so this tries each use of each mount and keeps the one that seats the most. */
export function mountEngines(mounts: readonly NavalMount[], tenants: readonly Tenant[]): Mounting {
  let layouts: Berth[][] = [[]];
  for (const ways of waysOf(mounts)) {
    const useful = ways.filter((way) => tenants.some((tenant) => suits(way, tenant)));
    if (useful.length > 1) layouts = layouts.flatMap((layout) => useful.map((way) => [...layout, way]));
    else {
      const only = useful[0] ?? ways[0];
      if (only) for (const layout of layouts) layout.push(only);
    }
  }
  return (
    bestOf(
      mapped(layouts, (berths) => fill(berths, tenants)),
      ({ seated }) => seated,
    ) ?? fill([], tenants)
  );
}

/** The berths of a ship that carries no engines. */
export const emptyBerths = memoized((mounts: readonly NavalMount[]) => mountEngines(mounts, []).berths);
