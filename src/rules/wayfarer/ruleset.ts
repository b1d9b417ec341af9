import { defineRuleset } from '../core/ruleset';
import { attacks } from './calculations/attack/attack.calculation';
import { damage } from './calculations/attack/damage.calculation';
import { combat } from './combat/combat';
import type { WayfarerEngine } from './combat/engine';
import { CATALOG } from './data/catalog';
import { HEADINGS } from './data/headings';
import { FOREIGN_WORDS } from './edition.generated';
import { closePortal } from './calculations/magic/close-portal';
import { deathHelm } from './calculations/magic/death-helm';
import { powercast } from './calculations/magic/powercast';
import { spellbook } from './calculations/magic/spellbook';
import { summonShip } from './calculations/magic/summon-ship';
import { repair } from './calculations/port/repair';
import { sheet } from './calculations/sheet/sheet';
import { WayfarerSpec } from './ship/spec';
import { celestialSize } from './calculations/voyage/celestial-size';
import { dailyWorks } from './calculations/voyage/daily-works';
import { power } from './calculations/voyage/power';
import { purser } from './calculations/voyage/purser';
import { spaceSickness } from './calculations/voyage/space-sickness';
import { suddenStop } from './calculations/voyage/sudden-stop';
import { travel } from './calculations/voyage/travel';
import { upkeep } from './calculations/voyage/upkeep';

export const wayfarer = defineRuleset<WayfarerEngine>({
  title: "A Wayfarer's Guide to Space",
  author: 'Pine',
  licence: 'Open Game License v1.0a',
  summary: 'Spelljamming ships on a hex map in one-minute rounds, with a job aboard for every character.',
  rulesVersion: '3',
  headings: HEADINGS,
  catalog: CATALOG,
  ship: WayfarerSpec,
  foreignWords: FOREIGN_WORDS,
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
