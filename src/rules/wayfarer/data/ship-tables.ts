import { dataTable } from '../../core/catalog/catalog';
import { ActionEntry } from '../../core/catalog/entries';
import { AMMUNITION } from './ammunition';
import { CHARACTER_OPTIONS, WayfarerCharacterOption } from './character-options';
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
import { WEAPONS } from './weapons';

/** What ships are built from. The package's `sheet` entry holds these tables and no others. */
export const SHIP_TABLES = {
  hulls: dataTable(WayfarerHull, HULLS),
  weapons: WEAPONS,
  ammunition: AMMUNITION,
  helms: dataTable(WayfarerHelm, HELMS),
  modifications: dataTable(WayfarerModification, MODIFICATIONS),
  equipment: dataTable(WayfarerEquipment, EQUIPMENT),
  // Of the actions, a ship's build names only these. The catalog has them all.
  actions: dataTable(ActionEntry, DAILY_WORKS),
  'magic-items': dataTable(WayfarerMagicItem, MAGIC_ITEMS),
  creatures: dataTable(WayfarerCreature, CREATURES),
  'character-options': dataTable(WayfarerCharacterOption, CHARACTER_OPTIONS),
  'sample-ships': dataTable(WayfarerSampleShip, SAMPLE_SHIPS),
};
