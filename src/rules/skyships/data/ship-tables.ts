import { AMMUNITION } from './ammunition';
import { CREATURES } from './creatures';
import { HELMS, MAGIC_ITEMS } from './helms';
import { HULLS } from './hulls';
import { MODIFICATIONS } from './modifications';
import { WEAPONS } from './weapons';

/** What ships are built from. The package's `sheet` entry holds these tables and no others. */
export const SHIP_TABLES = {
  hulls: HULLS,
  weapons: WEAPONS,
  ammunition: AMMUNITION,
  helms: HELMS,
  modifications: MODIFICATIONS,
  'magic-items': MAGIC_ITEMS,
  creatures: CREATURES,
};
