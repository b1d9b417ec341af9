import { Catalog, dataTable } from '../../core/catalog/catalog';
import { ActionEntry, Ruling, Table } from '../../core/catalog/entries';
import type { Context } from '../../core/context';
import { withCommonSpells } from '../../core/spells/catalog';
import { CastableSpell } from '../../core/spells/spell.shapes';
import { ACTIONS } from './actions';
import { HEADINGS } from './headings';
import { RULINGS } from './rulings';
import { SHIP_TABLES } from './ship-tables';
import { TABLES } from './tables';

const DATA = {
  ...SHIP_TABLES,
  actions: dataTable(ActionEntry, ACTIONS),
  spells: dataTable(CastableSpell, withCommonSpells([], HEADINGS.weapons)),
  tables: dataTable(Table, TABLES),
  rulings: dataTable(Ruling, RULINGS),
};

export const CATALOG = Catalog.of('airships', DATA);

export type AirshipsContext = Context<typeof DATA>;
