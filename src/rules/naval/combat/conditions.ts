import { type ConditionRules, ConditionTable } from '../../core/encounter/conditions';
import { dropLinksOn, isHeld, linkFrom, linkOn } from '../../core/encounter/links';
import { RoundClock } from '../../core/encounter/round-clock';
import { HEADINGS } from '../data/headings';
import { SHIP_CONDITIONS } from '../ship/conditions';
import { isSinking } from '../ship/stats';
import { constrict } from './attacks/grab';
import type { NavalEngine } from './battle';
import { takeStock } from './casualties';
import { burn, putOut } from './harm/fire';
import { isInIrons, usualMeans } from './sailing/wind';

const RULES: ConditionRules<NavalEngine> = {
  rule: HEADINGS.damage,
  conditions: {
    ...SHIP_CONDITIONS,
    sinking: { ...SHIP_CONDITIONS.sinking, set: (ship) => void (ship.hull = 0) },
    'on-fire': {
      ...SHIP_CONDITIONS['on-fire'],
      set: (ship) => void (ship.onFire = true),
      clear: putOut,
      appliesTo: ({ design }) => !design.creature,
      onTurnStart(ship, battle, ctx) {
        if (isSinking(ship)) return;
        burn(ship, ctx);
        takeStock(battle, ship, ctx);
      },
    },
    pilotless: {
      ...SHIP_CONDITIONS.pilotless,
      set: (ship) => void (ship.piloted = false),
      clear: (ship) => void (ship.piloted = true),
    },
    destroyed: { ...SHIP_CONDITIONS.destroyed, set: (ship) => void (ship.hull = ship.sinkingRounds = 0) },
    grappled: {
      isOn: (ship, battle) => isHeld(battle, ship),
      clear: (ship, battle) => dropLinksOn(battle, ship),
      onTurnStart: constrict,
    },
    boarding: { isOn: (ship, battle) => linkOn(battle, ship, 'boarding') !== undefined },
    'boarders-exposed': {
      isOn(ship, battle) {
        const boarding = linkFrom(battle, ship, 'boarding');
        return boarding?.boardedIn === battle.round && !boarding.byBridge;
      },
    },
    'in-irons': { isOn: (ship, battle) => !isSinking(ship) && isInIrons(battle, ship, usualMeans(battle, ship)) },
  },
};

export const CONDITIONS = new ConditionTable(RULES);
export const ROUND_CLOCK = new RoundClock(RULES);
