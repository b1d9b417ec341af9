import { dataTable } from '../../core/catalog/catalog';
import { EQUIPMENT } from './equipment';
import { HELMS } from './helms';
import { AirshipEquipment, AirshipHelm, AirshipWeapon } from './shapes';
import { WEAPONS } from './weapons';

/** What ships are built from. The package's `sheet` entry holds these tables and no others. */
export const SHIP_TABLES = {
  weapons: dataTable(AirshipWeapon, WEAPONS),
  helms: dataTable(AirshipHelm, HELMS),
  equipment: dataTable(AirshipEquipment, EQUIPMENT),
};
