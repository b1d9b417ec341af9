import { Catalog, dataTable } from '../../core/catalog/catalog';
import { tableRulings, withDuties } from '../../core/catalog/duties';
import { Ruling } from '../../core/catalog/entries';
import { rulings } from '../../core/catalog/rulings';
import { peopleRulings } from '../../core/people/rulings';
import { ACTIONS } from './actions';
import { CHARACTER_OPTIONS, WayfarerCharacterOption } from './character-options';
import { DUTIES, TURN_HEADING } from './duties';
import { RULINGS } from './rulings';
import { WayfarerSpell } from './shapes/spell';
import { SHIP_TABLES } from './ship-tables';
import { SPELLS } from './spells';
import { TABLES, WayfarerTable } from './tables';

const DATA = {
  ...SHIP_TABLES,
  actions: withDuties(ACTIONS, TURN_HEADING, DUTIES),
  'character-options': dataTable(WayfarerCharacterOption, CHARACTER_OPTIONS),
  spells: dataTable(WayfarerSpell, SPELLS),
  tables: dataTable(WayfarerTable, TABLES),
  rulings: dataTable(Ruling, [...RULINGS, ...rulings(peopleRulings('Ship Actions')), ...tableRulings(TURN_HEADING)]),
};

export const CATALOG = Catalog.of('wayfarer', DATA);

export type WayfarerTables = typeof DATA;
