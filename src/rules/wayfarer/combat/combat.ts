import type { Combat } from '../../core/encounter/combat';
import { duel } from '../../core/encounter/duel';
import { DECLARED_FIGURES } from '../../core/people/people.shapes';
import type { WayfarerSpec } from '../ship/spec';
import { BATTLE_ACTIONS } from './actions';
import { autopilot } from './autopilot/captain';
import { WayfarerCommand, WayfarerSetup, WayfarerState } from './battle.shapes';
import type { WayfarerEngine } from './engine';
import { grid } from './grid';
import { shipAfter } from './model/aftermath';
import { designOf } from './model/design';
import { hpLeft } from './model/ship';
import { advance, waitingOn } from './rounds';
import { mayReact } from './spells/reactions';
import { standIn } from './stand-in';
import { join, start } from './start';
import { battleView, shipView } from './view';

const GUNSHIP: WayfarerSpec = {
  hull: 'squidship',
  pilot: { level: 9 },
  crew: { count: 45 },
  weapons: [{ id: 'heavy-trebuchet' }, { id: 'light-cannon', count: 2 }],
};

const RAMMER: WayfarerSpec = {
  hull: 'hammership',
  pilot: { level: 13, spellAttackBonus: 9 },
  crew: { count: 50 },
  weapons: [{ id: 'heavy-mangonel' }, { id: 'gnomish-sweeper' }, { id: 'grappling-ram' }],
  ammunition: [
    { id: 'spelljamming-mine', count: 2 },
    { id: 'warp-shot', count: 2 },
  ],
};

const ADVENTURERS: WayfarerSpec = {
  hull: 'tradesman',
  pilot: { level: 7 },
  crew: { count: 25 },
  weapons: [{ id: 'light-trebuchet' }, { id: 'water-cannon' }],
  equipment: [{ id: 'quick-use-wood', count: 3 }],
  magicItems: [{ id: 'salt-statue', option: 'old-pirate-with-pipe' }, { id: 'ring-shot' }, { id: 'dust-shot' }],
  characters: [
    { key: 'mage', level: 11, casterLevel: 11, spellcastingModifier: 4, reactions: ['shield', 'counterspell'] },
    { key: 'gunner', level: 7, feats: ['siege-master'] },
    { key: 'carpenter', level: 7, tools: ['carpenters-tools', 'cooks-utensils'] },
  ],
};

export const combat: Combat<WayfarerEngine> = {
  setup: WayfarerSetup,
  command: WayfarerCommand,
  state: WayfarerState,
  turnRule: 'initiative',
  examples: [duel(GUNSHIP), duel(RAMMER, ADVENTURERS), duel(ADVENTURERS, { sampleShip: 'ancient-lunar-dragon' })],
  build: designOf,
  weaponCount: ({ arms }) => arms.length,
  start,
  join,
  waitingOn,
  advance,
  actions: BATTLE_ACTIONS,
  declared: [...DECLARED_FIGURES, 'areaFt', 'splashCrew', 'splashCharacters'],
  standIn,
  grid,
  aims: ['weapon', 'crew', 'rigging'],
  autopilot,
  mayReact,
  view: battleView,
  shipView,
  strengthOf: (ship) => ({ hp: hpLeft(ship), crew: ship.crewCount }),
  shipAfter,
};
