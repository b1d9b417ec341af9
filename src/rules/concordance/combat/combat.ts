import type { Combat } from '../../core/encounter/combat';
import { duel } from '../../core/encounter/duel';
import { stateOf } from '../../core/encounter/state.shapes';
import { surrenderAction } from '../../core/encounter/table-actions';
import { DECLARED_FIGURES } from '../../core/people/people.shapes';
import { build } from '../ship/build';
import { crewOf } from '../ship/stats';
import { adjust } from './adjust';
import { autopilot } from './autopilot/autopilot';
import type { ConcordanceEngine } from './battle';
import { ConcordanceCommand, ConcordanceSetup, ConcordanceShipView } from './battle.shapes';
import { board, readyBoarders, resolveBoarding } from './close-quarters/boarding';
import { cutGrapples, grapple } from './close-quarters/grappling';
import { pullFree, releaseRam } from './close-quarters/ram-holds';
import { announceRam, crashInto, ram } from './close-quarters/ramming';
import { shear } from './close-quarters/shearing';
import { fire, setHoldsFire } from './gunnery/gunnery';
import { assignCrew } from './gunnery/teams';
import { fightFire } from './hazards';
import { boost, breakLink } from './helm';
import { reportMorale } from './morale';
import { escape, move } from './movement/movement';
import { grid } from './movement/grid';
import { lendHand } from './people/lend-hand';
import { castSpell, personalAttack } from './people/personal-actions';
import { shipAfter } from './ship-after';
import { standIn } from './stand-in';
import { join, start } from './start';
import { advance, endTurn, waitingOn } from './turns';
import { shipView, view } from './view';

const MAGE = { key: 'mage', spells: ['repair-vessel', 'mending'] };

export const combat: Combat<ConcordanceEngine> = {
  setup: ConcordanceSetup,
  command: ConcordanceCommand,
  state: stateOf(ConcordanceShipView),
  turnRule: 'The Turn Sequence and Initiative',
  examples: [
    duel({ hull: 'wasp' }),
    duel(
      { hull: 'squid-ship', pilot: { spellAttackBonus: 7, checkBonus: 4 } },
      { hull: 'hammership', characters: [MAGE] },
    ),
    {
      ...duel(
        {
          hull: 'mind-flayer-nautiloid',
          helm: { id: 'series-helm', count: 3 },
          ammunition: [{ id: 'catapult-stone', count: 10 }],
        },
        {
          hull: 'tradesman',
          helm: { id: 'furnace' },
          weapons: [{ id: 'cannon', turret: true }, { id: 'heavy-jettison' }, { id: 'grappling-ram' }],
        },
      ),
      setting: 'air',
      rangeFt: 300,
    },
  ],
  build,
  weaponCount: ({ weapons }) => weapons.length,
  start,
  join,
  waitingOn,
  advance,
  actions: {
    fire,
    move,
    ram,
    shear,
    grapple,
    board,
    'ready-boarders': readyBoarders,
    'cut-grapples': cutGrapples,
    'pull-free': pullFree,
    'release-ram': releaseRam,
    'announce-ram': announceRam,
    crash: crashInto,
    boost,
    'assign-crew': assignCrew,
    'fight-fire': fightFire,
    'cast-spell': castSpell,
    'personal-attack': personalAttack,
    'lend-hand': lendHand,
    'hold-fire': setHoldsFire(true),
    'fire-at-will': setHoldsFire(false),
    escape,
    surrender: surrenderAction('Morale (Optional Rule)'),
    'end-turn': endTurn,
    adjust,
    'break-link': breakLink,
    'test-morale': reportMorale,
    'resolve-boarding': resolveBoarding,
  },
  declared: [...DECLARED_FIGURES, 'advantage', 'ignites', 'disintegrates'],
  standIn,
  aims: ['weapon', 'crew'],
  grid,
  autopilot,
  view,
  shipView,
  strengthOf: (ship) => ({ hp: ship.condition.hp, crew: crewOf(ship) }),
  shipAfter,
};
