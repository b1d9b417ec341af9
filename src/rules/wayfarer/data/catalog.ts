import { Catalog, dataTable } from '../../core/catalog/catalog';
import { Ruling } from '../../core/catalog/entries';
import { RULINGS } from './rulings';
import { WayfarerSpell } from './shapes/spell';
import { SPELLS } from './spells';
import { TABLES, WayfarerTable } from './tables';
import { SHIP_TABLES } from './ship-tables';

const DATA = {
  ...SHIP_TABLES,
  spells: dataTable(WayfarerSpell, SPELLS),
  tables: dataTable(WayfarerTable, TABLES),
  rulings: dataTable(Ruling, RULINGS),
};

export const CATALOG = Catalog.of('wayfarer', DATA);

export type WayfarerTables = typeof DATA;
