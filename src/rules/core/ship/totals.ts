import type { Entry } from '../catalog/entries';
import type { Fitting } from './fittings';

/** The sum of one figure over everything fitted, each as often as it is aboard. */
export function totalOf<Figure extends string>(
  fitted: readonly { entry: { [field in NoInfer<Figure>]?: number }; count: number }[],
  figure: Figure,
): number {
  let total = 0;
  for (const { entry, count } of fitted) total += (entry[figure] ?? 0) * count;
  return total;
}

/** How many of each entry are aboard, by id. It is plain JSON, so that a battle can keep it. */
export type Stock = Record<string, number>;

/** A homebrew id may be one that every object answers to, such as `constructor`. */
export const inStock = (stock: Stock, id: string): number => (Object.hasOwn(stock, id) && stock[id]) || 0;

export function stockOf(fitted: readonly Fitting<Entry>[]): Stock {
  const stock: Stock = {};
  for (const { entry, count } of fitted) stock[entry.id] = inStock(stock, entry.id) + count;
  return stock;
}
