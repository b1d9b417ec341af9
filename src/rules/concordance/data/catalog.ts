import { Catalog, dataTable } from '../../core/catalog/catalog';
import { ActionEntry, Ruling, Table } from '../../core/catalog/entries';
import type { Context } from '../../core/context';
import { ACTIONS } from './actions';
import { ConcordanceSpell, SPELLS } from './magic';
import { RULINGS } from './rulings';
import { TABLES } from './tables';
import { SHIP_TABLES } from './ship-tables';

const tables = {
  ...SHIP_TABLES,
  actions: dataTable(ActionEntry, ACTIONS),
  spells: dataTable(ConcordanceSpell, SPELLS),
  tables: dataTable(Table, TABLES),
  rulings: dataTable(Ruling, RULINGS),
};

export const catalog = Catalog.of('concordance', tables);

export type ConcordanceContext = Context<typeof tables>;
