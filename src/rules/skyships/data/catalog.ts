import { Catalog } from '../../core/catalog/catalog';
import { ACTIONS } from './actions';
import { AMMUNITION } from './ammunition';
import { CREATURES } from './creatures';
import { HELMS, MAGIC_ITEMS } from './helms';
import { HULLS } from './hulls';
import { MODIFICATIONS } from './modifications';
import { RULINGS } from './rulings';
import { SPELLS } from './spells';
import { TABLES } from './tables';
import { WEAPONS } from './weapons';

export const CATALOG = Catalog.of('skyships', {
  hulls: HULLS,
  weapons: WEAPONS,
  ammunition: AMMUNITION,
  helms: HELMS,
  modifications: MODIFICATIONS,
  actions: ACTIONS,
  spells: SPELLS,
  'magic-items': MAGIC_ITEMS,
  creatures: CREATURES,
  tables: TABLES,
  rulings: RULINGS,
});
