import { memoized } from '../../../core/objects';
import { HEX_FT, type Setting } from '../../data/flight';
import type { MountedWeapon } from '../../ship/armament';
import { atLongRange, inRange } from '../harm/reach';
import type { Matchup } from './matchup';
import { CELLS, FAR, FARTHEST_SHOT, hexOf, type MoveTable, rangeOf } from './move-table';

/** In place of a side, for weapons that bear everywhere. */
export const ALL_ROUND = 6;
const RANGES = FARTHEST_SHOT + 1;
const WITH_DISADVANTAGE = 0.55;

/** Where a ship's shots are worth what, against one enemy. */
export class Firepower {
  private readonly worths = new Float64Array((ALL_ROUND + 1) * RANGES);
  private readonly prospects = new Map<MoveTable, Float32Array>();
  /** By side, at any range. */
  readonly totals = new Float64Array(ALL_ROUND + 1);
  readonly fullVolley: number;
  /** The weapons that are worth firing, by side. */
  readonly armedSides: { side: number; weapons: MountedWeapon[] }[] = [];

  constructor(
    readonly matchup: Matchup,
    setting: Setting,
    private readonly arcsMatter: boolean,
  ) {
    for (const weapon of matchup.own.weapons) {
      const side = this.sideOf(weapon);
      const best = matchup.shots[weapon.index]?.best ?? 0;
      this.totals[side] = (this.totals[side] ?? 0) + best;
      for (let range = 0; range < RANGES; range++) {
        const feet = range * HEX_FT[setting];
        if (!inRange(weapon, feet, setting)) continue;
        const worth = atLongRange(weapon, feet, setting) ? best * WITH_DISADVANTAGE : best;
        this.worths[side * RANGES + range] = this.at(side, range) + worth;
      }
    }
    this.fullVolley = this.totals.reduce((sum, worth) => sum + worth, 0);
    for (let side = 0; side <= ALL_ROUND; side++) {
      const weapons = matchup.own.weapons.filter((one) => this.sideOf(one) === side && matchup.shots[one.index]?.best);
      if (weapons.length > 0) this.armedSides.push({ side, weapons });
    }
  }

  private sideOf({ turret, facing }: MountedWeapon): number {
    return turret || !this.arcsMatter ? ALL_ROUND : facing;
  }

  at(side: number, range: number): number {
    return range < RANGES ? (this.worths[side * RANGES + range] ?? 0) : 0;
  }

  /** By cell, the best volley that a turn's movement can bring to bear. Fill it in with `prospect`. */
  prospectsWith(table: MoveTable): Float32Array {
    let known = this.prospects.get(table);
    if (!known) this.prospects.set(table, (known = new Float32Array(CELLS).fill(-1)));
    return known;
  }

  prospect(known: Float32Array, table: MoveTable, cell: number): number {
    const worth = known[cell] ?? 0;
    if (worth >= 0) return worth;
    known[cell] = cell === FAR ? 0 : this.bestVolley(table, cell);
    return known[cell];
  }

  private bestVolley({ lines, rating }: MoveTable, cell: number): number {
    const { q, r } = hexOf(cell);
    let best = 0;
    for (const { side } of this.armedSides) {
      const ranges = side === ALL_ROUND ? 0 : (lines[6 * cell + side] ?? 0);
      for (let range = 0; ranges >> range > 0; range++)
        if ((ranges >> range) & 1) best = Math.max(best, this.at(side, range));
    }
    const nearest = Math.max(0, rangeOf(q, r) - rating);
    return best + Math.max(this.at(ALL_ROUND, nearest), rating > 0 ? this.at(ALL_ROUND, Math.max(1, nearest)) : 0);
  }
}

const variantsOf = memoized((_matchup: Matchup): (Firepower | undefined)[] => []);

export const firepowerOf = (matchup: Matchup, setting: Setting, arcsMatter: boolean): Firepower =>
  (variantsOf(matchup)[2 * Number(setting === 'air') + Number(arcsMatter)] ??= new Firepower(
    matchup,
    setting,
    arcsMatter,
  ));
