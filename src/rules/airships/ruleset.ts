import { defineRuleset } from '../core/ruleset';
import { attacks } from './calculations/attack';
import { damage } from './calculations/damage';
import { purser } from './calculations/purser';
import { rangeTier } from './calculations/range-tier';
import { repair } from './calculations/repair';
import { sheet } from './calculations/sheet';
import { taskCheck } from './calculations/task-check';
import { travel } from './calculations/travel';
import { power, upkeep } from './calculations/upkeep';
import type { AirshipsEngine } from './combat/battle';
import { combat } from './combat/combat';
import { CATALOG } from './data/catalog';
import { HEADINGS } from './data/headings';
import { FOREIGN_WORDS } from './edition.generated';
import { AirshipsSpec } from './ship/ship.shapes';

export const airships = defineRuleset<AirshipsEngine>({
  title: 'Simplified airship rules (untitled)',
  licence: 'No terms are stated.',
  summary:
    "One game master's short rules for elemental and necrotic airships: five tiers of range, five maneuvers and ten points of damage.",
  rulesVersion: '3',
  headings: Object.values(HEADINGS),
  catalog: CATALOG,
  ship: AirshipsSpec,
  foreignWords: FOREIGN_WORDS,
  calculations: {
    sheet,
    travel,
    damage,
    ...attacks,
    repair,
    upkeep,
    power,
    'task-check': taskCheck,
    'range-tier': rangeTier,
  },
  combat,
  purser,
});
