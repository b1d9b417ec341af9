import { battleConformance } from '../../../test/support/battle-conformance';
import { rulesetConformance } from '../../../test/support/conformance';
import { logConformance } from '../../../test/support/log-conformance';

rulesetConformance('naval');
battleConformance('naval');
logConformance('naval', {
  ship: { hull: 'warship', crew: { count: 90 } },
  ships: [
    { hull: 'galley', modifications: [{ id: 'armor-plating' }], condition: { oarsHp: 300 } },
    { hull: 'junk', weapons: [{ id: 'light-ballista', count: 4 }], condition: { riggingHp: 100 } },
  ],
  routes: [
    [{ kind: 'water', miles: 500 }],
    [
      { kind: 'water', miles: 70, currentMph: 0.3 },
      { kind: 'water', miles: 100, hoursPerDay: 7 },
    ],
  ],
  repairs: [{}, { method: 'underway', workers: [{ checkBonus: -3 }] }],
  limitedRepairs: [(magicHp) => ({ method: 'magic', magicHp })],
  wrecks: [
    { hp: 0, sinkingRounds: 0 },
    { hp: 0, sinkingRounds: 3 },
  ],
  passing: [
    { onFire: true, roundsOnFire: 2 },
    { hp: 0, sinkingRounds: 3 },
  ],
  replaced: [
    {
      ship: { hull: 'warship', condition: { helmHp: 3, oarsHp: 0, propulsion: ['muscle'] } },
      refit: { hull: 'sailing-ship' },
    },
    {
      ship: { hull: 'junk', weapons: [{ id: 'firedrake' }], condition: { weapons: [{ key: 'firedrake-1', hp: 0 }] } },
      refit: { weapons: [{ id: 'heavy-ballista' }] },
    },
  ],
});
