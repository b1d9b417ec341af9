import { Catalog, dataTable } from '../../core/catalog/catalog';
import { Ruling, Table } from '../../core/catalog/entries';
import type { Context } from '../../core/context';
import { ACTIONS } from './actions';
import { AMMUNITION } from './ammunition';
import { CREATURES } from './creatures';
import {
  NavalAction,
  NavalAmmunition,
  NavalCreature,
  NavalHelm,
  NavalHull,
  NavalModification,
  NavalPropulsion,
  NavalWeapon,
} from './entry.shapes';
import { HELMS } from './helms';
import { HULLS } from './hulls';
import { MODIFICATIONS } from './modifications';
import { PROPULSION } from './propulsion';
import { RULINGS } from './rulings';
import { TABLES } from './tables';
import { WEAPONS } from './weapons';

const DATA = {
  hulls: dataTable(NavalHull, HULLS),
  weapons: dataTable(NavalWeapon, WEAPONS),
  ammunition: dataTable(NavalAmmunition, AMMUNITION),
  helms: dataTable(NavalHelm, HELMS),
  modifications: dataTable(NavalModification, MODIFICATIONS),
  equipment: dataTable(NavalPropulsion, PROPULSION),
  actions: dataTable(NavalAction, ACTIONS),
  creatures: dataTable(NavalCreature, CREATURES),
  tables: dataTable(Table, TABLES),
  rulings: dataTable(Ruling, RULINGS),
};

export const CATALOG = Catalog.of('naval', DATA);

export type NavalContext = Context<typeof DATA>;
