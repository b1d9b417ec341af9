import { bestOf, sumOf } from '../../core/numbers';
import type { NavalMount } from '../data/entry.shapes';
import { type Place, PLACES } from '../data/terms';

/** An engine that needs a mount. */
interface Tenant {
  kind: { size: string | undefined };
  wanted: Place | undefined;
}

/** A mount, once it is settled where it stands and which size it holds. */
export interface Berth {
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
}

const ENGINE_SIZES = ['large', 'huge'];

/** The ways in which the mount at one place can be used. Rows of one size add up. */
function waysAt(home: Place, mounts: readonly NavalMount[]): Berth[] {
  const ways: Berth[] = [];
  const add = ({ size, count, blockedByOars = false, inCastle = false }: NavalMount, place: Place) => {
    const same = ways.find((way) => way.place === place && way.size === size);
    if (same) same.count += count;
    else ways.push({ place, size, count, blockedByOars, inCastle });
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
  const free = berths.map(({ count }) => count);
  const taken: Mounting['taken'] = tenants.map(() => undefined);
  // Engines with a place of their own go first, so that the others never crowd them out.
  for (const placed of [true, false]) {
    tenants.forEach((tenant, index) => {
      if (placed !== (tenant.wanted !== undefined)) return;
      const at = berths.findIndex((berth, n) => free[n] && suits(berth, tenant));
      if (at < 0) return;
      free[at] = (free[at] ?? 0) - 1;
      taken[index] = berths[at];
    });
  }
  return { berths, taken };
}

/** A mount holds one size at a time, so this tries each use of each mount and keeps the one that seats the most. */
export function mountEngines(mounts: readonly NavalMount[], tenants: readonly Tenant[]): Mounting {
  let layouts: Berth[][] = [[]];
  for (const place of PLACES) {
    const ways = waysAt(place, mounts);
    const useful = ways.filter((way) => tenants.some((tenant) => suits(way, tenant)));
    if (useful.length > 1) layouts = layouts.flatMap((layout) => useful.map((way) => [...layout, way]));
    else {
      const only = useful[0] ?? ways[0];
      if (only) for (const layout of layouts) layout.push(only);
    }
  }
  const mountings = layouts.map((berths) => fill(berths, tenants));
  return bestOf(mountings, ({ taken }) => sumOf(taken, (berth) => (berth ? 1 : 0))) ?? fill([], tenants);
}
