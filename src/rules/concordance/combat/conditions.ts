import { dropLinksOn, isHeld, linkOn } from '../../core/encounter/links';
import { looseKey } from '../../core/ids';
import { ROUNDS_PER_MINUTE } from '../../core/units';
import { UNTIL_RESTORED } from '../ship/condition';
import type { AirQuality } from '../ship/ship.shapes';
import { driveInUse } from '../ship/stats';
import type { ConcordanceBattle, ConcordanceShip } from './battle';

/** Something that can be seen of a ship. The game master may `set` it on or off, where the engine can act on that. */
interface Sign {
  shows(ship: ConcordanceShip, battle: ConcordanceBattle): boolean;
  set?(ship: ConcordanceShip, on: boolean, battle: ConcordanceBattle): void;
}

const air = (quality: AirQuality): Sign => ({
  shows: ({ condition }) => condition.airQuality === quality,
  set({ condition }, on) {
    condition.airQuality = on ? quality : 'fresh';
    if (!on) condition.fireDamage = 0;
  },
});

const timed = (field: 'ratingLossRounds' | 'maneuverLossRounds'): Sign => ({
  shows: ({ condition }) => condition[field].length > 0,
  set: ({ condition }, on) => (condition[field] = on ? [ROUNDS_PER_MINUTE] : []),
});

const count = (field: 'holes' | 'shearedPoints'): Sign => ({
  shows: ({ condition }) => condition[field] > 0,
  set: ({ condition }, on) => (condition[field] = Number(on)),
});

const SIGNS: Record<string, Sign> = {
  'on-fire': {
    shows: ({ condition }) => condition.fireDice !== undefined,
    set(ship, on) {
      ship.condition.fireDice = on ? 0 : undefined;
      ship.firefighters = 0;
    },
  },
  'hull-holed': count('holes'),
  sheared: count('shearedPoints'),
  'ship-shaken': { shows: ({ shaken }) => shaken, set: (ship, on) => (ship.shaken = on) },
  'loss-of-sr': timed('ratingLossRounds'),
  'maneuverability-loss': timed('maneuverLossRounds'),
  'fouled-air': air('fouled'),
  'deadly-air': air('deadly'),
  unpowered: {
    shows: (ship) => !driveInUse(ship),
    set({ condition, design }, on) {
      condition.helmStoppedRounds = on ? design.drives.slice(0, 100).map(() => UNTIL_RESTORED) : [];
      if (!on) Object.assign(condition, { helmsmenDown: 0, linksLost: 0, helmDestroyed: false });
    },
  },
  grappled: {
    shows: (ship, battle) => isHeld(battle, ship),
    set: (ship, on, battle) => on || dropLinksOn(battle, ship),
  },
  boarding: { shows: (ship, battle) => linkOn(battle, ship, 'boarding') !== undefined },
  hovering: {
    shows: ({ hovering }, { setting }) => hovering && setting === 'air',
    set: (ship, on) => (ship.hovering = on),
  },
};

const SIGN_ENTRIES = Object.entries(SIGNS);

export const conditionsOf = (battle: ConcordanceBattle, ship: ConcordanceShip): string[] => [
  ...new Set([...SIGN_ENTRIES.filter(([, { shows }]) => shows(ship, battle)).map(([id]) => id), ...ship.markers]),
];

/** What the engine cannot act on is kept as a marker, and only shown. */
export function setConditions(battle: ConcordanceBattle, ship: ConcordanceShip, names: readonly string[]): void {
  const wanted = names.map((name) => Object.keys(SIGNS).find((id) => looseKey(id) === looseKey(name)) ?? name);
  for (const [id, sign] of SIGN_ENTRIES) {
    if (sign.shows(ship, battle) !== wanted.includes(id)) sign.set?.(ship, wanted.includes(id), battle);
  }
  ship.markers = [];
  const shown = conditionsOf(battle, ship);
  ship.markers = wanted.filter((id) => !shown.includes(id));
}
