import { logConformance } from '../../../test/support/log-conformance';
import { battleConformance } from '../../../test/support/battle-conformance';
import { rulesetConformance } from '../../../test/support/conformance';

describe('wayfarer', () => {
  rulesetConformance('wayfarer');
  battleConformance('wayfarer');
});

const GALLEON = { hull: 'galleon', crew: { count: 30 }, weapons: [{ id: 'light-ballista' }] };
const LIFEJAMMER = { hull: 'wasp', helm: { id: 'lifejammer-helm' }, pilot: { hp: 12 } };
const DEATH_HELM = { hull: 'wasp', helm: { id: 'death-helm', hitDice: 3 } };
const FAR = { kind: 'space', miles: 5e9, shifts: 3 };

logConformance('wayfarer', {
  ship: GALLEON,
  ships: [
    { ...LIFEJAMMER, pilot: { hp: 500 } },
    { ...DEATH_HELM, helm: { id: 'death-helm', hitDice: 12 } },
    { ...GALLEON, dailyWorks: ['direction', 'chillgreen-leaf-tea'], equipment: [{ id: 'chillgreen-leaf', count: 3 }] },
    { ...GALLEON, condition: { tempHp: 14 } },
    { ...GALLEON, magicItems: [{ id: 'figureheads', option: 'full-bodied' }] },
    {
      hull: 'galleon',
      crew: { count: 5 },
      magicItems: [{ id: 'bosuns-unseen-whistle' }],
      condition: { activeItems: ['bosuns-unseen-whistle'] },
    },
  ],
  routes: [
    [{ kind: 'space', miles: 3e8 }],
    [{ kind: 'space', miles: 9e8, shifts: 3 }],
    [
      { kind: 'air', miles: 60 },
      { kind: 'space', miles: 1.5e8, shifts: 2 },
      { kind: 'tactical', miles: 12 },
    ],
  ],
  repairs: [{}, { method: 'underway' }, { workers: [{ skill: 'expert', magic: 'expert' }] }],
  limitedRepairs: [() => ({ method: 'mending', spellcastingModifier: 3, mendedHit: { amount: 70, type: 'force' } })],
  wrecks: [{ hp: 0 }, { holes: 5 }],
  passing: [{ fires: 3 }, { speedLoss: 4 }, { tempHp: 14 }, { weapons: [{ key: 'light-ballista-1', disabled: true }] }],
  deadField: 'crewLoss',
  limited: [
    { ship: LIFEJAMMER, leg: FAR, days: 0.5 },
    { ship: DEATH_HELM, leg: FAR, days: 3 },
    { ship: { hull: 'summoned-smalljammer' }, leg: FAR, days: 1 },
    { ship: { hull: 'summoned-spelljammer' }, leg: FAR, days: 7 },
  ],
  replaced: [
    { ship: { ...GALLEON, condition: { helmBroken: true } }, refit: { helm: { id: 'major-helm' } } },
    { ship: { ...DEATH_HELM, condition: { hitDiceLost: 2 } }, refit: { helm: { id: 'death-helm', hitDice: 9 } } },
    { ship: { ...DEATH_HELM, condition: { hitDiceLost: 3 } }, refit: { helm: DEATH_HELM.helm } },
    { ship: { ...GALLEON, condition: { holes: 2 } }, refit: { hull: 'squidship' } },
    {
      ship: {
        ...GALLEON,
        magicItems: [{ id: 'anchor-of-staying' }],
        condition: { activeItems: ['anchor-of-staying'] },
      },
      refit: { magicItems: [] },
    },
  ],
});
