import { bestOf, sumOf } from '../../core/numbers';
import type { NavalMount } from '../data/entry.shapes';
import { type Place, PLACES } from '../data/terms';

/** An engine that needs a mount. */
export interface Tenant {
  size: string;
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

export interface Mounting {
  berths: Berth[];
  /** For each tenant, its berth if one was free. */
  taken: (Berth | undefined)[];
}

const ENGINE_SIZES = ['large', 'huge'];

/** For each place, the ways in which its mount can be used. Rows of one size and place add up. */
function alternativesOf(mounts: readonly NavalMount[]): Berth[][] {
  return PLACES.map((home) => {
    const ways: Berth[] = [];
    for (const { place = 'amidships', orPlace, size, count, blockedByOars = false, inCastle = false } of mounts) {
      if (place !== home || !ENGINE_SIZES.includes(size)) continue;
      for (const at of orPlace ? [place, orPlace] : [place]) {
        const same = ways.find((way) => way.place === at && way.size === size);
        if (same) same.count += count;
        else ways.push({ place: at, size, count, blockedByOars, inCastle });
      }
    }
    return ways;
  }).filter((ways) => ways.length > 0);
}

function fill(berths: Berth[], tenants: readonly Tenant[]): Mounting {
  const free = berths.map(({ count }) => count);
  const taken: Mounting['taken'] = tenants.map(() => undefined);
  // Engines with a place of their own go first, so that the others never crowd them out.
  for (const placed of [true, false]) {
    tenants.forEach(({ size, wanted }, index) => {
      if (placed !== (wanted !== undefined)) return;
      const at = berths.findIndex(
        (berth, n) => free[n] && berth.size === size && (wanted ?? berth.place) === berth.place,
      );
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
  for (const ways of alternativesOf(mounts)) {
    const useful = ways.filter((way) =>
      tenants.some(({ size, wanted = way.place }) => size === way.size && wanted === way.place),
    );
    const tried = useful.length > 0 ? useful : ways.slice(0, 1);
    const longer: Berth[][] = [];
    for (const layout of layouts) for (const way of tried) longer.push([...layout, way]);
    layouts = longer;
  }
  const mountings = layouts.map((berths) => fill(berths, tenants));
  return bestOf(mountings, ({ taken }) => sumOf(taken, (berth) => (berth ? 1 : 0))) ?? fill([], tenants);
}
