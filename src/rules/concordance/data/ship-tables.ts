import { dataTable } from '../../core/catalog/catalog';
import { AMMUNITION, ConcordanceAmmunition } from './ammunition';
import { ConcordanceEquipment, EQUIPMENT } from './equipment';
import { ConcordanceHelm, HELMS } from './helms';
import { ConcordanceHull, HULLS } from './hulls';
import { ConcordanceMagicItem, MAGIC_ITEMS } from './magic';
import { ConcordanceModification, MODIFICATIONS } from './modifications';
import { ConcordanceWeapon, WEAPONS } from './weapons';

/** What ships are built from. The package's `sheet` entry holds these tables and no others. */
export const SHIP_TABLES = {
  hulls: dataTable(ConcordanceHull, HULLS),
  weapons: dataTable(ConcordanceWeapon, WEAPONS),
  ammunition: dataTable(ConcordanceAmmunition, AMMUNITION),
  helms: dataTable(ConcordanceHelm, HELMS),
  modifications: dataTable(ConcordanceModification, MODIFICATIONS),
  equipment: dataTable(ConcordanceEquipment, EQUIPMENT),
  'magic-items': dataTable(ConcordanceMagicItem, MAGIC_ITEMS),
};
