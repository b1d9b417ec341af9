import { Catalog } from '../../core/catalog/catalog';
import { ACTIONS } from './actions';
import { RULINGS } from './rulings';
import { SPELLS } from './spells';
import { TABLES } from './tables';
import { SHIP_TABLES } from './ship-tables';

export const CATALOG = Catalog.of('skyships', {
  ...SHIP_TABLES,
  actions: ACTIONS,
  spells: SPELLS,
  tables: TABLES,
  rulings: RULINGS,
});
