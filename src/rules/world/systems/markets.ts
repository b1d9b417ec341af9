import type { Goods } from '../places/place.shapes';

/** Our own prices, in gold pieces a ton. */
const USUAL_PRICES: [name: string, gp: number][] = [
  ['Grain', 20],
  ['Timber', 30],
  ['Salt', 100],
  ['Iron', 200],
  ['Wine', 300],
  ['Cloth', 500],
  ['Spices', 1500],
  ['Silk', 2500],
];

const DEALERS_CUT = 0.1;

/** A port's prices. `demandFor` gives a figure from 1 to 6 for each of the goods, and only what is plentiful is for sale. */
export function marketOf(demandFor: (name: string, index: number) => number): Goods[] {
  return USUAL_PRICES.map(([name, usualGp], index) => {
    const demand = demandFor(name, index);
    const gp = (usualGp * (6.5 + demand)) / 10;
    const sellGpPerTon = Math.round(gp * (1 - DEALERS_CUT));
    return demand <= 3 ? { name, buyGpPerTon: Math.round(gp), sellGpPerTon } : { name, sellGpPerTon };
  });
}
