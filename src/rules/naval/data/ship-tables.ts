import { dataTable } from '../../core/catalog/catalog';
import { AMMUNITION } from './ammunition';
import { CREATURES } from './creatures';
import {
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
import { WEAPONS } from './weapons';

/** What ships are built from. The package's `sheet` entry holds these tables and no others. */
export const SHIP_TABLES = {
  hulls: dataTable(NavalHull, HULLS),
  weapons: dataTable(NavalWeapon, WEAPONS),
  ammunition: dataTable(NavalAmmunition, AMMUNITION),
  helms: dataTable(NavalHelm, HELMS),
  modifications: dataTable(NavalModification, MODIFICATIONS),
  creatures: dataTable(NavalCreature, CREATURES),
  equipment: dataTable(NavalPropulsion, PROPULSION),
};
