import { battleConformance } from '../../../test/support/battle-conformance';
import { rulesetConformance } from '../../../test/support/conformance';
import { logConformance } from '../../../test/support/log-conformance';

/** On average dice a day drains 4, and the victim makes every save. */
const lifejammer = (victimHp) => ({ id: 'lifejammer', victimHp, victimSaveBonus: 5 });

const hop = (miles, planetClass) => [
  { kind: 'takeoff', planetClass: 'E' },
  { kind: 'space', miles },
  { kind: 'landing', planetClass },
];

describe('concordance', () => {
  rulesetConformance('concordance');
  battleConformance('concordance');
  logConformance('concordance', {
    ship: { hull: 'wasp', crew: { count: 12 } },
    ships: [
      { hull: 'wasp', helm: lifejammer(200) },
      { hull: 'wasp', helm: { id: 'furnace', items: 30 } },
      { hull: 'wasp', pilot: { slotLevels: 10 } },
      { hull: 'galleon', crew: { count: 36, quality: 'crack' }, condition: { ratingLossRounds: [9, 4] } },
      { hull: 'wasp', backupHelm: { id: 'nonmagical-engine' }, condition: { helmStoppedRounds: [600] } },
    ],
    routes: [
      hop(4e6, 'E'),
      hop(4e6, 'A'),
      hop(50e6, 'J'),
      [{ kind: 'space', miles: 300e6 }],
      [{ kind: 'air', miles: 900, hoursPerDay: 10 }],
      [{ kind: 'flow', shellCrossings: 1 }],
    ],
    repairs: [
      { workers: [{ count: 7 }] },
      { method: 'underway' },
      { method: 'underway', workers: [{ skill: 'skilled' }] },
    ],
    limitedRepairs: [
      () => ({ method: 'mending', casts: 99 }),
      () => ({ method: 'repair-vessel', slotLevel: 2, casts: 99 }),
    ],
    wrecks: [{ hp: 0 }],
    passing: [
      { fireDice: 13 },
      { ratingLossRounds: [9], maneuverLossRounds: [90] },
      { helmStoppedRounds: [600] },
      { helmsmenDown: 1 },
      { woundedHp: [3] },
    ],
    deadField: 'crewLost',
    limited: [{ ship: { hull: 'wasp', helm: lifejammer(10) }, leg: { kind: 'space', miles: 1e10 }, days: 2 }],
    replaced: [
      {
        ship: { hull: 'wasp', helm: { id: 'furnace' }, condition: { helmDestroyed: true } },
        refit: { helm: { id: 'furnace' } },
      },
      {
        ship: { hull: 'wasp', helm: { id: 'orbus' }, condition: { linksLost: 1 } },
        refit: { helm: { id: 'standard-helm' } },
      },
      { ship: { hull: 'gnomish-sidewheeler', condition: { landsOn: 'land' } }, refit: { hull: 'wasp' } },
    ],
  });
});
