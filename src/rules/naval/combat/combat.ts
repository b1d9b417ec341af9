import type { Combat } from '../../core/encounter/combat';
import { duel } from '../../core/encounter/duel';
import { surrenderAction } from '../../core/encounter/table-actions';
import { DECLARED_FIGURES } from '../../core/people/people.shapes';
import { MERCHANTMAN, RAIDER } from '../calculations/examples';
import { HEADINGS } from '../data/headings';
import { build } from '../ship/design';
import type { NavalSpec } from '../ship/ship.shapes';
import { conditionOf } from '../ship/state';
import { adjust } from './actions/adjust';
import { board, breakGrapple, grapple, resolveBoarding } from './actions/boarding';
import { ram, shear } from './actions/close-quarters';
import { attack, broadside } from './actions/gunnery';
import { OWN_ATTACKS } from './actions/own-attacks';
import { help, takeControl } from './actions/personal';
import { STEERING_ACTIONS } from './actions/steering';
import { endTurn, extinguish, upperHand, withdraw } from './actions/turn';
import { autopilot } from './autopilot/autopilot';
import { fitnessOf } from './autopilot/strategy';
import type { NavalEngine } from './battle';
import { NavalCommand, NavalSetup, NavalState } from './battle.shapes';
import { advance, waitingOn } from './rounds';
import { grid } from './sailing/reach';
import { standIn } from './stand-in';
import { join, start } from './start';
import { shipAfter, shipView, view } from './view';

const FIRE_JUNK: NavalSpec = {
  hull: 'junk',
  pilot: { checkBonus: 4 },
  weapons: [{ id: 'light-catapult', count: 4 }, { id: 'firedrake' }, { id: 'corvus' }],
  ammunition: [{ id: 'alchemists-fire', count: 12 }],
  characters: [{ key: 'mate', asPilot: { checkBonus: 6 } }],
};

const LONGSHIP: NavalSpec = { hull: 'longship', pilot: { checkBonus: 7 }, modifications: [{ id: 'ram' }] };

export const combat: Combat<NavalEngine> = {
  setup: NavalSetup,
  command: NavalCommand,
  state: NavalState,
  turnRule: HEADINGS.movement,
  examples: [
    duel(MERCHANTMAN),
    duel(RAIDER, FIRE_JUNK),
    duel(LONGSHIP, FIRE_JUNK),
    duel(FIRE_JUNK, { creature: 'clockwork-nautiloid' }),
  ],
  build(spec, ctx) {
    const design = build(spec, ctx);
    // A condition that the ship cannot be in is refused here, where the path to it is known.
    conditionOf(design);
    return design;
  },
  weaponCount: ({ engines }) => engines.length,
  start,
  join,
  prelude: { action: 'upper-hand', isDue: ({ phase }) => phase === 'upper-hand' },
  waitingOn,
  advance,
  actions: {
    'upper-hand': upperHand,
    ...STEERING_ACTIONS,
    broadside,
    attack,
    ram,
    shear,
    grapple,
    'break-grapple': breakGrapple,
    board,
    extinguish,
    help,
    ...OWN_ATTACKS,
    'take-control': takeControl,
    withdraw,
    surrender: surrenderAction(HEADINGS.boarding),
    'end-turn': endTurn,
    adjust,
    'resolve-boarding': resolveBoarding,
  },
  declared: [...DECLARED_FIGURES, 'advantage', 'deckCover'],
  standIn,
  grid,
  aims: ['hull', 'helm', 'weapon', 'crew'],
  autopilot,
  view,
  shipView,
  strengthOf: ({ hull, crew }) => ({ hp: hull, crew }),
  fitnessOf,
  shipAfter,
};
