import { defineRuleset } from '../core/ruleset';
import { attacks } from './combat/calculations/attack.calculation';
import { damage } from './combat/calculations/damage.calculation';
import { combat } from './combat/combat';
import type { WayfarerEngine } from './combat/engine';
import { CATALOG } from './data/catalog';
import { HEADINGS } from './data/headings';
import { closePortal } from './magic/close-portal';
import { deathHelm } from './magic/death-helm';
import { powercast } from './magic/powercast';
import { spellbook } from './magic/spellbook';
import { summonShip } from './magic/summon-ship';
import { repair } from './port/repair';
import { sheet } from './sheet/sheet';
import { WayfarerSpec } from './ship/spec';
import { celestialSize } from './voyage/celestial-size';
import { dailyWorks } from './voyage/daily-works';
import { power } from './voyage/power';
import { purser } from './voyage/purser';
import { spaceSickness } from './voyage/space-sickness';
import { suddenStop } from './voyage/sudden-stop';
import { travel } from './voyage/travel';
import { upkeep } from './voyage/upkeep';

export const wayfarer = defineRuleset<WayfarerEngine>({
  title: "A Wayfarer's Guide to Space",
  author: 'Pine',
  licence: 'Open Game License v1.0a',
  summary: 'Spelljamming ships on a hex map in one-minute rounds, with a job aboard for every character.',
  rulesVersion: '2',
  headings: HEADINGS,
  catalog: CATALOG,
  ship: WayfarerSpec,
  calculations: {
    sheet,
    travel,
    damage,
    ...attacks,
    repair,
    upkeep,
    power,
    'daily-works': dailyWorks,
    'space-sickness': spaceSickness,
    'celestial-size': celestialSize,
    'sudden-stop': suddenStop,
    powercast,
    spellbook,
    'summon-ship': summonShip,
    'death-helm': deathHelm,
    'close-portal': closePortal,
  },
  combat,
  purser,
});
