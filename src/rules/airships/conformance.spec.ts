import { battleConformance } from '../../../test/support/battle-conformance';
import { rulesetConformance } from '../../../test/support/conformance';
import { logConformance } from '../../../test/support/log-conformance';

describe('the airships ruleset', () => rulesetConformance('airships'));
describe('an airships battle', () => battleConformance('airships'));
logConformance('airships', {
  ship: { weapons: [{ id: 'ballista' }] },
  ships: [{ equipment: [{ id: 'sail-rigging' }] }, { helm: { id: 'water-helm', temper: 'wild' }, waterborne: true }],
  routes: [
    [{ kind: 'air', miles: 4000 }],
    [
      { kind: 'tactical', miles: 10 },
      { kind: 'water', miles: 700, hoursPerDay: 7 },
    ],
  ],
  repairs: [{ method: 'shipyard' }, { method: 'underway' }],
  limitedRepairs: [(magicHp) => ({ method: 'magic', magicHp })],
  wrecks: [{ hp: 0 }],
  passing: [],
  replaced: [
    {
      ship: { weapons: [{ id: 'piercing-ram' }], condition: { lostRams: ['piercing-ram'] } },
      refit: { weapons: [{ id: 'blunt-ram' }] },
    },
  ],
});
