import type { Dice } from '../../core/dice/dice';
import { looseKey } from '../../core/ids';

const words = (text: string): string[] => text.split(' ');

const BEGINNINGS = words(
  'Al Ar Bel Bran Cal Cor Dor Dun El Er Fal Fen Gal Har Hes Il Is Jor Kel Kor Lor Lum Mar Mer Nar Nim Or Os Pel Per Quel Ros Sar Sel Tal Tir Ul Val Vor Zan',
);
const MIDDLES = words('an ar el en er id il is on or');
const ENDINGS = words('a ara ath ea eth ia ion is ium ix o on ora os une us yn ys');

const PORT_BEGINNINGS = words(
  'Amber Anchor Bell Brine Candle Copper Crow Ember Far Frost Gull High Iron King Lantern Mist Pearl Raven Salt Silver Star Storm Tide Whale Wind',
);
const PORT_ENDINGS = words('bay cliff dock fall ford gate haven hold market mouth point quay reach rest rock watch');

export const pickFrom = <T>(items: readonly T[], dice: Dice, reason: string): T =>
  items[dice.sum(1, items.length, reason) - 1] as T;

/** Rolls names that differ from each other, even on dice that always fall alike. */
export class Names {
  private readonly beginnings = [...BEGINNINGS];
  private readonly portBeginnings = [...PORT_BEGINNINGS];
  private readonly taken = new Set<string>();

  constructor(private readonly dice: Dice) {}

  body(): string {
    const { dice } = this;
    const middle = dice.sum(1, 3, 'a long name') === 3 ? pickFrom(MIDDLES, dice, 'a name') : '';
    return this.distinct(this.draw(this.beginnings, BEGINNINGS) + middle + pickFrom(ENDINGS, dice, 'a name'));
  }

  port(): string {
    return this.distinct(this.draw(this.portBeginnings, PORT_BEGINNINGS) + pickFrom(PORT_ENDINGS, this.dice, 'a name'));
  }

  /** No beginning comes twice until all have come once. */
  private draw(left: string[], all: readonly string[]): string {
    if (left.length === 0) left.push(...all);
    return left.splice(this.dice.sum(1, left.length, 'a name') - 1, 1).join();
  }

  private distinct(name: string): string {
    if (this.taken.has(looseKey(name))) return this.distinct(`New ${name}`);
    this.taken.add(looseKey(name));
    return name;
  }
}
