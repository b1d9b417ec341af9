import { Catalog, dataTable } from '../core/catalog/catalog';
import { ActionEntry, Ruling, Table } from '../core/catalog/entries';
import type { Context } from '../core/context';
import { ACTIONS } from './data/actions';
import { AMMUNITION, ConcordanceAmmunition } from './data/ammunition';
import { ConcordanceEquipment, EQUIPMENT } from './data/equipment';
import { ConcordanceHelm, HELMS } from './data/helms';
import { ConcordanceHull, HULLS } from './data/hulls';
import { ConcordanceMagicItem, ConcordanceSpell, MAGIC_ITEMS, SPELLS } from './data/magic';
import { ConcordanceModification, MODIFICATIONS } from './data/modifications';
import { RULINGS } from './data/rulings';
import { TABLES } from './data/tables';
import { ConcordanceWeapon, WEAPONS } from './data/weapons';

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

export type Ctx = Context<typeof tables>;
