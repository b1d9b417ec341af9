import { bestOf, tidy } from '../../core/numbers';
import { notInRuleset, oneOf } from '../../core/problem';
import { fitting } from '../../core/ship/fittings';
import { MINUTES_PER_DAY } from '../../core/units';
import type { ConcordanceContext } from '../data/catalog';
import type { ConcordanceHelm, HelmFuel, RatingBand } from '../data/helms';
import type { Frame } from './hull';
import type { ConcordanceHelmChoice } from './ship.shapes';

const DWARVES_PER_FORGE = 50;
const TONS_PER_FORGE = 2;

/** A power source as it is fitted to one hull. */
export interface Drive {
  entry: ConcordanceHelm;
  fuel: HelmFuel;
  count: number;
  costGp: number | undefined;
  path: string;
  /** The row of its table that this hull uses. */
  band: RatingBand;
  inRange: boolean;
  /** Whether `count` is creatures that work together, and not spares. */
  linked: boolean;
  dwarves: number;
  victimHp: number | undefined;
  victimSaveBonus: number;
  items: number | undefined;
  itemRarity: string | undefined;
  bestRating: number;
  /** What it gives with no boost running. */
  steadyRating: number;
}

/** A homebrew helm without a table moves anything at its base rating. */
const bandsOf = ({ ratingBands, baseShipRating = 1 }: ConcordanceHelm): readonly RatingBand[] =>
  ratingBands?.length ? ratingBands : [{ minTons: 0, maxTons: Infinity, shipRatingMax: baseShipRating }];

export function bandFor(helm: ConcordanceHelm, tonnage: number): RatingBand | undefined {
  const tons = Math.ceil(tonnage);
  return bandsOf(helm).find(({ minTons, maxTons }) => tons >= minTons && tons <= maxTons);
}

const nearestBand = (helm: ConcordanceHelm, tonnage: number): RatingBand =>
  bestOf(bandsOf(helm), ({ minTons, maxTons }) => -Math.max(minTons - tonnage, tonnage - maxTons)) ?? {
    minTons: 0,
    maxTons: 0,
    shipRatingMax: 0,
  };

export const forgeTons = (dwarves: number): number => Math.ceil(dwarves / DWARVES_PER_FORGE) * TONS_PER_FORGE;

/** The table's cell for a rating. */
export const fuelFor = ({ band }: Drive, rating: number): number => band.costs?.[rating - 1] ?? 0;

export const periods = (minutes: number, each: number): number => Math.ceil(tidy(minutes / each));

/** What one boost to this rating costs on top of SR 1. */
export const boostCost = (drive: Drive, rating: number): number =>
  rating > drive.steadyRating ? fuelFor(drive, rating) : 0;

/** Slot levels, innate spells or d8s: each period begun is paid in full. */
export function fuelOver(drive: Drive, rating: number, minutes: number): number {
  const { baseMinutes = 60, boostMinutes = baseMinutes } = drive.entry;
  return (
    periods(minutes, baseMinutes) * (fuelFor(drive, 1) || 1) + periods(minutes, boostMinutes) * boostCost(drive, rating)
  );
}

/** What a furnace is fed. Left out, the first rarity of its table. */
export function fuelItem(helm: ConcordanceHelm, given: string | undefined, path: string) {
  const { itemWeeks = [{ rarity: 'common', weeks: 2 }] } = helm;
  const rarities = itemWeeks.map(({ rarity }) => rarity);
  const rarity = oneOf('furnace fuel', given ?? rarities[0] ?? '', rarities, path);
  const weeks = itemWeeks.find((fuel) => fuel.rarity === rarity)?.weeks ?? 1;
  return { rarity, weeks, minutes: weeks * 7 * MINUTES_PER_DAY };
}

export function driveOf(choice: ConcordanceHelmChoice, frame: Frame, path: string, ctx: ConcordanceContext): Drive {
  const { entry, count, costGp } = fitting(ctx.catalog, 'helms', choice, path);
  const fuel = entry.fuel ?? 'none';
  if (choice.dwarves !== undefined && fuel !== 'dwarves')
    throw notInRuleset('Only a forge takes dwarves.', `${path}/dwarves`);
  if (choice.victimHp !== undefined && fuel !== 'life')
    throw notInRuleset('Only a lifejammer has a victim.', `${path}/victimHp`);
  if (choice.victimSaveBonus && fuel !== 'life')
    throw notInRuleset('Only a lifejammer has a victim.', `${path}/victimSaveBonus`);
  if ((choice.items ?? choice.itemRarity) !== undefined && fuel !== 'magic-items')
    throw notInRuleset('Only a furnace burns items.', `${path}/${choice.items === undefined ? 'itemRarity' : 'items'}`);
  const own = bandFor(entry, frame.tonnage);
  const band = own ?? nearestBand(entry, frame.tonnage);
  const linked = fuel === 'innate-spells' || fuel === 'orbi';
  const dwarves = fuel === 'dwarves' ? (choice.dwarves ?? band.costs?.at(-1) ?? 0) : 0;
  const worked = fuel === 'dwarves' ? band.costs?.filter((needed) => needed <= dwarves).length : undefined;
  const bestRating = Math.min(band.shipRatingMax, linked ? count : (worked ?? Infinity));
  ctx.trace?.add(
    own ? entry.source : 'helm-tonnage',
    `${entry.name}${linked ? ` × ${count}` : ''}${dwarves ? ` with ${dwarves} dwarves at work` : ''} gives ${frame.tonnage} tons SR ${bestRating} at best${own ? '' : ', by the nearest row of its table'}.`,
  );
  const steadyRating = Math.min(bestRating, entry.baseShipRating ?? (entry.boostMinutes ? 1 : bestRating));
  const { victimHp, victimSaveBonus = 0 } = choice;
  return {
    entry,
    fuel,
    count,
    costGp,
    path,
    band,
    inRange: Boolean(own),
    linked,
    dwarves,
    victimHp,
    victimSaveBonus,
    items: choice.items,
    itemRarity: choice.itemRarity && fuelItem(entry, choice.itemRarity, `${path}/itemRarity`).rarity,
    bestRating,
    steadyRating,
  };
}
