import type { Cost } from '../../core/calculations/sheet.shapes';
import { tidy } from '../../core/numbers';
import { Bill } from '../../core/ship/bill';
import type { NavalDesign } from './design';
import type { FullHull } from './hull';
import type { Refit } from './parts';

const times = (each: number | undefined, units: number | undefined) =>
  each === undefined || units === undefined ? undefined : tidy(each * units);

/** The price of one. A share of an unpriced hull is unpriced too. */
export function refitPrice({ entry, costGp }: Refit, hull: FullHull): number | undefined {
  return (
    costGp ??
    times(times(entry.costPercent, 0.01), hull.given.costGp) ??
    times(entry.costPerSquareGp, hull.squares) ??
    times(entry.costPerOarGp, hull.oars) ??
    times(entry.costPerSailSquareGp, hull.sailSquares) ??
    entry.costBySize?.find(({ shipSize }) => shipSize === hull.shipSize)?.costGp
  );
}

export function costOf({ hull, weapons, refits, equipment, ammunition }: NavalDesign): Cost {
  const bill = new Bill();
  bill.add(hull, 1, hull.given.costGp);
  for (const { entry, count, costGp } of weapons) bill.add(entry, count, costGp);
  for (const refit of refits) bill.add(refit.entry, refit.count, refitPrice(refit, hull));
  for (const { entry, count, costGp } of equipment) bill.add(entry, count, costGp);
  for (const { entry, count, costGp } of ammunition) bill.add(entry, count, costGp);
  return bill.cost;
}
