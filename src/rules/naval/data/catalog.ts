import { Catalog, dataTable } from '../../core/catalog/catalog';
import { tableRulings, withDuties } from '../../core/catalog/duties';
import { Ruling, Table } from '../../core/catalog/entries';
import type { Context } from '../../core/context';
import { withCommonSpells } from '../../core/spells/catalog';
import { CastableSpell } from '../../core/spells/spell.shapes';
import { ACTIONS } from './actions';
import { NavalAction } from './entry.shapes';
import { HEADINGS } from './headings';
import { DUTIES, TURN_HEADING } from './duties';
import { RULINGS } from './rulings';
import { SHIP_TABLES } from './ship-tables';
import { TABLES } from './tables';

const DATA = {
  ...SHIP_TABLES,
  actions: withDuties(dataTable(NavalAction, ACTIONS), TURN_HEADING, DUTIES),
  spells: dataTable(CastableSpell, withCommonSpells([], HEADINGS.attacks)),
  tables: dataTable(Table, TABLES),
  rulings: dataTable(Ruling, [...RULINGS, ...tableRulings(TURN_HEADING)]),
};

export const CATALOG = Catalog.of('naval', DATA);

export type NavalContext = Context<typeof DATA>;
