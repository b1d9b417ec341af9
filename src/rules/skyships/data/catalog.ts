import { Catalog } from '../../core/catalog/catalog';
import { tableRulings, withDuties } from '../../core/catalog/duties';
import { ACTIONS } from './actions';
import { DUTIES, TURN_HEADING } from './duties';
import { RULINGS } from './rulings';
import { SHIP_TABLES } from './ship-tables';
import { SPELLS } from './spells';
import { TABLES } from './tables';

export const CATALOG = Catalog.of('skyships', {
  ...SHIP_TABLES,
  actions: withDuties(ACTIONS, TURN_HEADING, DUTIES),
  spells: SPELLS,
  tables: TABLES,
  rulings: { ...RULINGS, rows: [...RULINGS.rows, ...tableRulings(TURN_HEADING)] },
});
