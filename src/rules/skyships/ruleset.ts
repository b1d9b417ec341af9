import { defineRuleset } from '../core/ruleset';
import { attacks } from './calculations/attack';
import { chase } from './calculations/chase';
import { crewRecovery, crewStatus, treasureShares, upkeep } from './calculations/crew';
import { burning, damage, spellOnShip } from './calculations/damage';
import { experience } from './calculations/experience';
import { footing } from './calculations/footing';
import { helmTakeover, pilotConcentration, power } from './calculations/helm';
import { purser } from './calculations/purser';
import { repair } from './calculations/repair';
import { sheet } from './calculations/sheet';
import { travel } from './calculations/travel';
import { vacuumExposure } from './calculations/vacuum';
import type { SkyshipsEngine } from './combat/battle';
import { combat } from './combat/combat';
import { CATALOG } from './data/catalog';
import { HEADINGS } from './data/headings';
import { FOREIGN_WORDS } from './edition.generated';
import { SkyshipsSpec } from './ship/ship.shapes';

export const skyships = defineRuleset<SkyshipsEngine>({
  title: 'D&D Skyships',
  author: 'Ronny Hart',
  licence: 'Fan house rules under no open licence. Their content may not be copied and sold for profit.',
  summary: 'Sailing ships that fly on a magical helm, and fight without a map: only the range between them counts.',
  rulesVersion: '3',
  headings: HEADINGS,
  catalog: CATALOG,
  ship: SkyshipsSpec,
  foreignWords: FOREIGN_WORDS,
  purser,
  combat,
  calculations: {
    sheet,
    travel,
    damage,
    ...attacks,
    repair,
    upkeep,
    power,
    burning,
    chase,
    'crew-recovery': crewRecovery,
    'crew-status': crewStatus,
    experience,
    footing,
    'helm-takeover': helmTakeover,
    'pilot-concentration': pilotConcentration,
    'spell-on-ship': spellOnShip,
    'treasure-shares': treasureShares,
    'vacuum-exposure': vacuumExposure,
  },
});
