import { defineRuleset } from '../core/ruleset';
import { attacks } from './calculations/attack';
import { chase } from './calculations/chase';
import { deckCheck, maneuver, sailingCheck } from './calculations/checks';
import { damage } from './calculations/damage';
import { fitModification } from './calculations/fitting';
import { burning, collision } from './calculations/hazards';
import { purser } from './calculations/purser';
import { repair } from './calculations/repair';
import { sheet } from './calculations/sheet';
import { travel } from './calculations/travel';
import { upkeep } from './calculations/upkeep';
import type { NavalEngine } from './combat/battle';
import { combat } from './combat/combat';
import { CATALOG } from './data/catalog';
import { HEADINGS } from './data/headings';
import { FOREIGN_WORDS } from './edition.generated';
import { NavalSpec } from './ship/ship.shapes';

export const naval = defineRuleset<NavalEngine>({
  title: 'Ships, Sailing and Aquatic Adventures',
  licence: 'Open Game Content under the Open Game License 1.0a.',
  summary:
    "Ship combat at sea on a grid of 30-foot squares, converted to 5e from Paizo's Skull & Shackles Player's Guide, which also supplies the figures that the surviving text lacks.",
  rulesVersion: '3',
  headings: Object.values(HEADINGS),
  catalog: CATALOG,
  ship: NavalSpec,
  foreignWords: FOREIGN_WORDS,
  calculations: {
    sheet,
    travel,
    damage,
    ...attacks,
    repair,
    upkeep,
    chase,
    'sailing-check': sailingCheck,
    'ship-maneuver': maneuver,
    'deck-check': deckCheck,
    'fit-modification': fitModification,
    burning,
    collision,
  },
  combat,
  purser,
});
