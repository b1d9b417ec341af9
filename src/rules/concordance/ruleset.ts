import { defineRuleset } from '../core/ruleset';
import { attacks } from './calculations/attack';
import { crashCalculation } from './calculations/crash';
import { afterService, crewStatus } from './calculations/crew-status';
import { damage } from './calculations/damage';
import { firearm, lifeBoat, powderBlast } from './calculations/gear';
import { hiring, outfitting } from './calculations/port';
import { portal } from './calculations/portal';
import { power } from './calculations/power';
import { pursuit } from './calculations/pursuit';
import { repair } from './calculations/repair';
import { sheet } from './calculations/sheet';
import { travel } from './calculations/travel/travel';
import { upkeep } from './calculations/upkeep';
import { catalog } from './data/catalog';
import type { ConcordanceEngine } from './combat/battle';
import { combat } from './combat/combat';
import { HEADINGS } from './data/headings';
import { FOREIGN_WORDS } from './edition.generated';
import { purser } from './calculations/purser';
import { ConcordanceSpec } from './ship/ship.shapes';

export const concordance = defineRuleset<ConcordanceEngine>({
  title: 'Spelljammer: 5e Conversion, Concordance of Arcane Space',
  author: 'The Amethyst Dragon',
  licence:
    'May be used as is. Unofficial Fan Content under the Wizards of the Coast Fan Content Policy, not approved or endorsed by Wizards. Portions are © Wizards of the Coast LLC.',
  summary:
    'Spelljamming on a hex map: fueled helms, weapon teams, a critical hit table, and rams driven by kinetic energy.',
  rulesVersion: '3',
  headings: HEADINGS,
  catalog,
  ship: ConcordanceSpec,
  foreignWords: FOREIGN_WORDS,
  calculations: {
    sheet,
    travel,
    damage,
    ...attacks,
    repair,
    upkeep,
    power,
    crash: crashCalculation,
    'crew-status': crewStatus,
    hiring,
    outfitting,
    portal,
    pursuit,
    firearm,
    'powder-blast': powderBlast,
    'life-boat': lifeBoat,
  },
  combat,
  afterService,
  purser,
});
