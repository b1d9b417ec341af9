import { defineRuleset } from '../core/ruleset';
import { attacks } from './attack';
import { combat } from './combat/index';
import type { AirEngine } from './combat/battle';
import { damage } from './damage';
import { CATALOG } from './data/catalog';
import { HEADINGS } from './data/headings';
import { rangeTier } from './range-tier';
import { repair } from './repair';
import { sheet } from './sheet';
import { AirshipSpec } from './ship.shapes';
import { taskCheck } from './task-check';
import { travel } from './travel';
import { power, upkeep } from './upkeep';

export const airships = defineRuleset<AirEngine>({
  title: 'Simplified airship rules (untitled)',
  licence: 'No terms are stated.',
  summary:
    "One game master's short rules for elemental and necrotic airships: five tiers of range, five maneuvers and ten points of damage.",
  rulesVersion: '2',
  headings: Object.values(HEADINGS),
  catalog: CATALOG,
  ship: AirshipSpec,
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
});
