import { Catalog, dataTable } from '../../core/catalog/catalog';
import { Ruling } from '../../core/catalog/entries';
import { ACTIONS } from './actions';
import { CHARACTER_OPTIONS, WayfarerCharacterOption } from './character-options';
import { RULINGS } from './rulings';
import { WayfarerSpell } from './shapes/spell';
import { SHIP_TABLES } from './ship-tables';
import { SPELLS } from './spells';
import { TABLES, WayfarerTable } from './tables';

const DATA = {
  ...SHIP_TABLES,
  actions: ACTIONS,
  'character-options': dataTable(WayfarerCharacterOption, CHARACTER_OPTIONS),
  spells: dataTable(WayfarerSpell, SPELLS),
  tables: dataTable(WayfarerTable, TABLES),
  rulings: dataTable(Ruling, RULINGS),
};

export const CATALOG = Catalog.of('wayfarer', DATA);

export type WayfarerTables = typeof DATA;
