import { Catalog, dataTable } from '../../core/catalog/catalog';
import { Ruling } from '../../core/catalog/entries';
import { ACTIONS } from './actions';
import { AMMUNITION } from './ammunition';
import { CHARACTER_OPTIONS, WayfarerCharacterOption } from './character-options';
import { CREATURES } from './creatures';
import { EQUIPMENT, WayfarerEquipment } from './equipment';
import { HELMS, WayfarerHelm } from './helms';
import { HULLS } from './hulls';
import { MAGIC_ITEMS } from './magic-items';
import { MODIFICATIONS, WayfarerModification } from './modifications';
import { RULINGS } from './rulings';
import { SAMPLE_SHIPS, WayfarerSampleShip } from './sample-ships';
import { WayfarerCreature } from './shapes/creature';
import { WayfarerHull } from './shapes/hull';
import { WayfarerMagicItem } from './shapes/magic-item';
import { WayfarerSpell } from './shapes/spell';
import { SPELLS } from './spells';
import { TABLES, WayfarerTable } from './tables';
import { WEAPONS } from './weapons';

const DATA = {
  hulls: dataTable(WayfarerHull, HULLS),
  weapons: WEAPONS,
  ammunition: AMMUNITION,
  helms: dataTable(WayfarerHelm, HELMS),
  modifications: dataTable(WayfarerModification, MODIFICATIONS),
  equipment: dataTable(WayfarerEquipment, EQUIPMENT),
  actions: ACTIONS,
  spells: dataTable(WayfarerSpell, SPELLS),
  'magic-items': dataTable(WayfarerMagicItem, MAGIC_ITEMS),
  creatures: dataTable(WayfarerCreature, CREATURES),
  'character-options': dataTable(WayfarerCharacterOption, CHARACTER_OPTIONS),
  'sample-ships': dataTable(WayfarerSampleShip, SAMPLE_SHIPS),
  tables: dataTable(WayfarerTable, TABLES),
  rulings: dataTable(Ruling, RULINGS),
};

export const CATALOG = Catalog.of('wayfarer', DATA);

export type WayfarerTables = typeof DATA;
