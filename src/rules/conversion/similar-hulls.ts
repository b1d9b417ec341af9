import type { Catalog } from '../core/catalog/catalog';
import type { Hull } from '../core/catalog/entries';
import { sumOf } from '../core/numbers';
import { memoized } from '../core/objects';
import type { Figures, Size, Values } from './outline';

const NEIGHBOURS = 3;

/** Keeps an exact match from being the only hull that counts. */
const LEAST_DISTANCE = 0.02;

/** How much each figure says of a hull's size. Length and beam outweigh the rest. */
const WEIGHTS = { lengthFt: 4, beamFt: 4, tonnage: 4, hp: 1, crewMin: 0.5, cargoTons: 0.25 } as const;
const MEASURES = Object.entries(WEIGHTS) as [keyof typeof WEIGHTS, number][];

/** What a figure that the hull lacks counts as: about a threefold difference. */
const UNKNOWN_GAP = 1;

/** A ship of one of these sizes is about this long. A larger one may be any length. */
export const LENGTH_FT: Partial<Record<Size, number>> = { tiny: 2.5, small: 5, medium: 5, large: 10, huge: 15 };

type PrintedHull = Hull & Values & { dmgTable?: Figures };

/** A book whose hit points are on another scale also prints fifth edition's, which is what files have. */
const measuredHulls = memoized((catalog: Catalog) =>
  (catalog.list('hulls') as readonly PrintedHull[])
    .filter(({ provenance, summoning, baseHullId }) => provenance !== 'homebrew' && !summoning && !baseHullId)
    .map((hull) => ({ hull, logs: logsOf({ ...hull, ...hull.dmgTable }) })),
);

function logsOf(figures: Figures): (number | undefined)[] {
  return MEASURES.map(([name]) => (figures[name] === undefined ? undefined : Math.log1p(figures[name])));
}

/** A book's printed hulls, from the one nearest in size to a ship. */
export class SimilarHulls {
  private readonly ranked: { hull: PrintedHull; distance: number }[];

  constructor(
    private readonly figures: Figures,
    catalog: Catalog,
  ) {
    const own = logsOf(figures);
    const distanceTo = (logs: readonly (number | undefined)[]) => {
      let sum = 0;
      MEASURES.forEach(([, weight], index) => {
        const [mine, theirs] = [own[index], logs[index]];
        if (mine !== undefined) sum += weight * (theirs === undefined ? UNKNOWN_GAP : (mine - theirs) ** 2);
      });
      return sum;
    };
    this.ranked = measuredHulls(catalog)
      .map(({ hull, logs }) => ({ hull, distance: distanceTo(logs) }))
      .sort((a, b) => a.distance - b.distance);
  }

  nearest(field: string): unknown {
    return this.ranked.find(({ hull }) => hull[field] !== undefined)?.hull[field];
  }

  /** The mean over the nearest hulls that have the figure, in which nearer ones count for more. */
  estimate(field: string): number | undefined {
    const near: { value: number; weight: number }[] = [];
    for (const { hull, distance } of this.ranked) {
      const value = hull[field];
      if (typeof value !== 'number') continue;
      const scale = field === 'tonnage' ? this.lengthAgainst(hull) : 1;
      if (near.push({ value: value * scale, weight: 1 / (distance + LEAST_DISTANCE) }) === NEIGHBOURS) break;
    }
    if (near.length === 0) return undefined;
    return sumOf(near, ({ value, weight }) => value * weight) / sumOf(near, ({ weight }) => weight);
  }

  /** So that a ship far larger than any in the book is not given the tonnage of the largest. */
  private lengthAgainst({ lengthFt, beamFt }: Hull): number {
    const own = this.figures;
    if (!own.lengthFt || !own.beamFt || !lengthFt || !beamFt) return 1;
    return Math.sqrt((own.lengthFt * own.beamFt) / (lengthFt * beamFt));
  }
}
