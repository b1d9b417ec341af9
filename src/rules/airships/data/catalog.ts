import { Catalog, dataTable } from '../../core/catalog/catalog';
import { ActionEntry, Ruling, Table } from '../../core/catalog/entries';
import type { Context } from '../../core/context';
import { ACTIONS } from './actions';
import { EQUIPMENT } from './equipment';
import { HELMS } from './helms';
import { RULINGS } from './rulings';
import { AirshipEquipment, AirshipHelm, AirshipWeapon } from './shapes';
import { TABLES } from './tables';
import { WEAPONS } from './weapons';

const DATA = {
  weapons: dataTable(AirshipWeapon, WEAPONS),
  helms: dataTable(AirshipHelm, HELMS),
  equipment: dataTable(AirshipEquipment, EQUIPMENT),
  actions: dataTable(ActionEntry, ACTIONS),
  tables: dataTable(Table, TABLES),
  rulings: dataTable(Ruling, RULINGS),
};

export const CATALOG = Catalog.of('airships', DATA);

export type AirshipsContext = Context<typeof DATA>;
