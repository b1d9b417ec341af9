import { dataTable } from '../../core/catalog/catalog';
import { ActionEntry } from '../../core/catalog/entries';
import { AMMUNITION } from './ammunition';
import { CREATURES } from './creatures';
import { DAILY_WORKS } from './daily-works';
import { EQUIPMENT, WayfarerEquipment } from './equipment';
import { HELMS, WayfarerHelm } from './helms';
import { HULLS } from './hulls';
import { MAGIC_ITEMS } from './magic-items';
import { MODIFICATIONS, WayfarerModification } from './modifications';
import { SAMPLE_SHIPS, WayfarerSampleShip } from './sample-ships';
import { WayfarerCreature } from './shapes/creature';
import { WayfarerHull } from './shapes/hull';
import { WayfarerMagicItem } from './shapes/magic-item';
import { TALENTED_OPTIONS, TalentedOption } from './talents';
import { WEAPONS } from './weapons';

/** What ships are built from. The package's `sheet` entry holds these tables and no others. */
export const SHIP_TABLES = {
  hulls: dataTable(WayfarerHull, HULLS),
  weapons: WEAPONS,
  ammunition: AMMUNITION,
  helms: dataTable(WayfarerHelm, HELMS),
  modifications: dataTable(WayfarerModification, MODIFICATIONS),
  equipment: dataTable(WayfarerEquipment, EQUIPMENT),
  // A sheet reads only the daily works among the actions, and only the talents of the options. The catalog has all.
  actions: dataTable(ActionEntry, DAILY_WORKS),
  'magic-items': dataTable(WayfarerMagicItem, MAGIC_ITEMS),
  creatures: dataTable(WayfarerCreature, CREATURES),
  'character-options': dataTable(TalentedOption, TALENTED_OPTIONS),
  'sample-ships': dataTable(WayfarerSampleShip, SAMPLE_SHIPS),
};
