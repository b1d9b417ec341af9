import { type Condition, type ConditionRules, ConditionTable } from '../../core/encounter/conditions';
import { dropLinksOn, isHeld, linkOn } from '../../core/encounter/links';
import { RoundClock } from '../../core/encounter/round-clock';
import { ROUNDS_PER_MINUTE } from '../../core/units';
import { UNTIL_RESTORED } from '../ship/condition';
import { countDown, recoverHelm, tendHelmsmen } from '../ship/recovery';
import type { AirQuality } from '../ship/ship.shapes';
import { driveInUse, seatOf } from '../ship/stats';
import type { ConcordanceEngine } from './battle';
import { pressBoarding } from './close-quarters/boarding';
import { standUp } from './harm/casualties';
import { breathe, burn } from './hazards';
import { runDownBoost } from './helm';

type ShipCondition = Condition<ConcordanceEngine>;

const air = (quality: AirQuality): ShipCondition => ({
  isOn: ({ condition }) => condition.airQuality === quality,
  set: ({ condition }) => (condition.airQuality = quality),
  clear(ship) {
    ship.condition.airQuality = 'fresh';
    ship.condition.fireDamage = ship.deadlyAirRounds = 0;
  },
});

/** Each lost point has its own count of rounds, which is part of the ship's `condition` outside a battle too. */
const timedLoss = (field: 'ratingLossRounds' | 'maneuverLossRounds', figure: string, rule: string): ShipCondition => ({
  isOn: ({ condition }) => condition[field].length > 0,
  set: ({ condition }) => (condition[field] = [ROUNDS_PER_MINUTE]),
  clear: ({ condition }) => (condition[field] = []),
  onTurnEnd({ condition, key, name }, _battle, ctx) {
    const back = countDown(condition[field], 1);
    if (back > 0) ctx.events?.add({ ship: key, kind: 'recovered', rule, text: `${name} has ${back} ${figure} back.` });
  },
});

const tally = (field: 'holes' | 'shearedPoints'): ShipCondition => ({
  isOn: ({ condition }) => condition[field] > 0,
  set: ({ condition }) => (condition[field] = 1),
  clear: ({ condition }) => (condition[field] = 0),
});

const RULES: ConditionRules<ConcordanceEngine> = {
  rule: 'Combat',
  timersOf: ({ timers }) => timers,
  markersOf: ({ markers }) => markers,
  conditions: {
    'on-fire': {
      isOn: ({ condition }) => condition.fireDice !== undefined,
      set: ({ condition }) => (condition.fireDice = 0),
      clear(ship) {
        ship.condition.fireDice = undefined;
        ship.firefighters = 0;
      },
      fromNextRound: true,
      onTurnStart: (ship, battle, ctx) => burn(battle, ship, ctx),
    },
    'hull-holed': tally('holes'),
    sheared: tally('shearedPoints'),
    'ship-shaken': {
      isOn: ({ shaken }) => shaken,
      set: (ship) => (ship.shaken = true),
      clear(ship) {
        ship.shaken = false;
        standUp(ship);
      },
      untilTurnStart: true,
      // Those who fall in their own turn get up in it.
      onTurnEnd: (ship) => standUp(ship),
    },
    'loss-of-sr': timedLoss('ratingLossRounds', 'SR', 'Loss of SR'),
    'maneuverability-loss': timedLoss('maneuverLossRounds', 'MP', 'Maneuverability Loss'),
    'fouled-air': air('fouled'),
    'deadly-air': { ...air('deadly'), onTurnStart: (ship, battle, ctx) => breathe(battle, ship, ctx) },
    unpowered: {
      isOn: (ship) => !driveInUse(ship),
      set: ({ condition, design }) =>
        (condition.helmStoppedRounds = design.drives.slice(0, 100).map(() => UNTIL_RESTORED)),
      clear(ship) {
        const { condition } = ship;
        condition.helmsmenDown = condition.linksLost = condition.linksDown = condition.downRounds = 0;
        condition.helmStoppedRounds = [];
        condition.destroyedBackups = [];
        condition.helmDestroyed = false;
        ship.drainedHp = [0, 0];
        tendHelmsmen(ship);
        ship.seat = seatOf(ship);
      },
    },
    'helm-recovering': {
      hidden: true,
      isOn: ({ condition }) => condition.downRounds > 0 || condition.helmStoppedRounds.length > 0,
      onTurnEnd(ship, _battle, ctx) {
        const { key, name } = ship;
        if (recoverHelm(ship, 1))
          ctx.events?.add({
            ship: key,
            kind: 'recovered',
            rule: 'Spelljammer Shock',
            text: `A helm of ${name} works again.`,
          });
      },
    },
    boosted: {
      hidden: true,
      isOn: ({ boostRounds }) => boostRounds > 0,
      onTurnEnd: (ship, _battle, ctx) => runDownBoost(ship, ctx),
    },
    grappled: {
      isOn: (ship, battle) => isHeld(battle, ship),
      clear: (ship, battle) => dropLinksOn(battle, ship),
    },
    boarding: { isOn: (ship, battle) => linkOn(battle, ship, 'boarding') !== undefined },
    'boarders-away': {
      hidden: true,
      isOn: ({ boarders }) => boarders > 0,
      onTurnStart: (ship, battle, ctx) => pressBoarding(battle, ship, ctx),
    },
    hovering: {
      isOn: ({ hovering }, { setting }) => hovering && setting === 'air',
      set: (ship) => (ship.hovering = true),
      clear: (ship) => (ship.hovering = false),
    },
  },
};

export const CONDITIONS = new ConditionTable(RULES);
export const CLOCK = new RoundClock(RULES);
