import { Catalog, dataTable } from '../../core/catalog/catalog';
import { ActionEntry, Ruling, Table } from '../../core/catalog/entries';
import type { Context } from '../../core/context';
import { ACTIONS } from './actions';
import { AMMUNITION, ConcordanceAmmunition } from './ammunition';
import { ConcordanceEquipment, EQUIPMENT } from './equipment';
import { ConcordanceHelm, HELMS } from './helms';
import { ConcordanceHull, HULLS } from './hulls';
import { ConcordanceMagicItem, ConcordanceSpell, MAGIC_ITEMS, SPELLS } from './magic';
import { ConcordanceModification, MODIFICATIONS } from './modifications';
import { RULINGS } from './rulings';
import { TABLES } from './tables';
import { ConcordanceWeapon, WEAPONS } from './weapons';

const tables = {
  hulls: dataTable(ConcordanceHull, HULLS),
  weapons: dataTable(ConcordanceWeapon, WEAPONS),
  ammunition: dataTable(ConcordanceAmmunition, AMMUNITION),
  helms: dataTable(ConcordanceHelm, HELMS),
  modifications: dataTable(ConcordanceModification, MODIFICATIONS),
  equipment: dataTable(ConcordanceEquipment, EQUIPMENT),
  actions: dataTable(ActionEntry, ACTIONS),
  spells: dataTable(ConcordanceSpell, SPELLS),
  'magic-items': dataTable(ConcordanceMagicItem, MAGIC_ITEMS),
  tables: dataTable(Table, TABLES),
  rulings: dataTable(Ruling, RULINGS),
};

export const catalog = Catalog.of('concordance', tables);

export type ConcordanceContext = Context<typeof tables>;
