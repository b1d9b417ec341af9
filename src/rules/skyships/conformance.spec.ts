import { battleConformance } from '../../../test/support/battle-conformance';
import { rulesetConformance } from '../../../test/support/conformance';
import { logConformance } from '../../../test/support/log-conformance';

describe('skyships', () => {
  rulesetConformance('skyships');
  battleConformance('skyships');
  logConformance('skyships', {
    ship: { hull: 'caravel', crew: { count: 30 } },
    ships: [
      { hull: 'warship', modifications: [{ id: 'lower-side-and-bottom-sails' }], crew: { count: 20 } },
      { hull: 'caravel', condition: { cripplingPoints: 20, crewDamage: 27 } },
    ],
    routes: [
      [{ kind: 'air', miles: 7000 }],
      [{ kind: 'takeoff' }, { kind: 'planet-hop' }, { kind: 'landing' }, { kind: 'water', miles: 100 }],
      [{ kind: 'space', miles: 300_000_000 }, { kind: 'teleport' }],
    ],
    repairs: [{}],
    limitedRepairs: [() => ({ method: 'underway' })],
    wrecks: [],
    passing: [
      { hullFire: { damage: 3 } },
      { riggingFire: { damage: 2, rounds: 4 }, pilotParalyzed: true },
      { crewDamage: 5 },
    ],
    replaced: [
      {
        ship: { hull: 'caravel', condition: { helmHp: 0, poweredDown: true } },
        refit: { helm: { id: 'skyship-helm' } },
      },
      {
        ship: {
          hull: 'caravel',
          modifications: [{ id: 'lower-side-and-bottom-sails' }],
          condition: { lowerSailsLost: true },
        },
        refit: { modifications: [] },
      },
    ],
  });
});
