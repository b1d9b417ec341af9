import { Catalog, dataTable } from '../../core/catalog/catalog';
import { tableRulings, withDuties } from '../../core/catalog/duties';
import { ActionEntry, Ruling, Table } from '../../core/catalog/entries';
import type { Context } from '../../core/context';
import { ACTIONS } from './actions';
import { DUTIES, TURN_HEADING } from './duties';
import { RULINGS } from './rulings';
import { ConcordanceSpell, SPELLS } from './spells';
import { TABLES } from './tables';
import { SHIP_TABLES } from './ship-tables';

const tables = {
  ...SHIP_TABLES,
  actions: withDuties(dataTable(ActionEntry, ACTIONS), TURN_HEADING, DUTIES),
  spells: dataTable(ConcordanceSpell, SPELLS),
  tables: dataTable(Table, TABLES),
  rulings: dataTable(Ruling, [...RULINGS, ...tableRulings(TURN_HEADING)]),
};

export const catalog = Catalog.of('concordance', tables);

export type ConcordanceContext = Context<typeof tables>;
