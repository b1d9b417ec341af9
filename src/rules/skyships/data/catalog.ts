import { Catalog } from '../../core/catalog/catalog';
import { ACTIONS } from './actions';
import { RULINGS } from './rulings';
import { SHIP_TABLES } from './ship-tables';
import { SPELLS } from './spells';
import { TABLES } from './tables';

export const CATALOG = Catalog.of('skyships', {
  ...SHIP_TABLES,
  actions: ACTIONS,
  spells: SPELLS,
  tables: TABLES,
  rulings: RULINGS,
});
