import type { BattleView } from '../../core/encounter/combat';
import type { Remaining, ShipIdentity } from '../../core/encounter/state.shapes';
import { extended } from '../../core/objects';
import type { NavalSpec } from '../ship/ship.shapes';
import { armorClass, conditionsOf, isSinking } from '../ship/stats';
import { lastingCondition, meansNamed } from '../ship/state';
import { isLoaded, isStanding } from './batteries';
import type { NavalBattle, NavalShip } from './battle';
import type { NavalShipView, NavalState } from './battle.shapes';
import { refuseToAct, waitingOn } from './rounds';
import { refuseToMove } from './sailing/sailing-actions';
import { holdsGage, isInIrons, speedLimit, usualMeans } from './sailing/wind';
import { boardingOn, grappleOn } from './sea';

export function conditionsIn(battle: NavalBattle, ship: NavalShip): string[] {
  const conditions = conditionsOf(ship);
  const boarding = boardingOn(battle, ship);
  if (grappleOn(battle, ship)) conditions.push('grappled');
  if (boarding) conditions.push('boarding');
  if (boarding?.holder === ship.index && !boarding.byBridge && boarding.boardedIn === battle.round)
    conditions.push('boarders-exposed');
  if (!isSinking(ship) && isInIrons(battle, ship, usualMeans(battle, ship))) conditions.push('in-irons');
  return conditions;
}

function remainingFor(battle: NavalBattle, ship: NavalShip): Remaining[] {
  if (battle.phase === 'upper-hand') return [{ ship: ship.key, id: 'upper-hand-steps', count: battle.upperHandSteps }];
  const { maneuvered, pilotActed } = battle.turn;
  const spent = {
    'sailing-action': refuseToMove(battle, ship) !== undefined,
    maneuver: maneuvered,
    'pilot-action': pilotActed,
  };
  const idle = refuseToAct(battle, ship) !== undefined;
  return Object.entries(spent).map(([id, gone]) => ({ ship: ship.key, id, count: gone || idle ? 0 : 1 }));
}

export function view(battle: NavalBattle): BattleView & Pick<NavalState, 'current' | 'obstacles'> {
  const keyAt = (index: number) => battle.ships[index]?.key ?? '';
  const obstacles = battle.rocks.map(({ x, y, hp, threshold }) => ({
    position: { x, y },
    hp,
    damageThreshold: threshold,
  }));
  return {
    map: 'squares',
    order: battle.order.map(keyAt),
    phase: battle.phase,
    remaining: waitingOn(battle).flatMap((ship) => remainingFor(battle, ship)),
    links: battle.grapples.map(({ holder, held, boardedIn }) => ({
      ships: [holder, held].map(keyAt),
      kind: boardedIn ? 'boarding' : 'grappled',
    })),
    windFrom: battle.windFrom,
    current: battle.current && { ...battle.current },
    obstacles: obstacles.length > 0 ? obstacles : undefined,
  };
}

export function shipView(battle: NavalBattle, ship: NavalShip): Omit<NavalShipView, keyof ShipIdentity> {
  const { hull, parts, engines, characters } = ship.design;
  return {
    hull: hull.given.id,
    conditions: conditionsIn(battle, ship),
    position: { x: ship.x, y: ship.y },
    facing: ship.facing,
    squares: ship.squares,
    speedFt: ship.speedFt,
    propulsion: meansNamed(ship.means),
    weatherGage: ship.out === undefined && holdsGage(battle, ship),
    maxSpeedFt: speedLimit(battle, ship),
    initiative: ship.initiative,
    helmsman: characters[ship.steersman]?.key,
    hp: ship.hull,
    maxHp: parts.hull.hp,
    ac: armorClass(ship, 'hull'),
    crew: ship.crew,
    riggingHp: parts.rigging.hp > 0 ? ship.rigging : undefined,
    oarsHp: parts.oars.hp > 0 ? ship.oars : undefined,
    helmHp: parts.helm.hp > 0 ? ship.helm : undefined,
    sinkingRounds: isSinking(ship) ? ship.sinkingRounds : undefined,
    roundsOnFire: ship.onFire ? ship.burns : undefined,
    weapons: engines.map((engine) => {
      const ready = isLoaded(battle, ship, engine);
      const standing = isStanding(ship, engine);
      return {
        key: engine.key,
        id: engine.entry.id,
        ready,
        disabled: !standing || undefined,
        hp: ship.engineHp[engine.index],
        place: engine.kind.size === undefined ? undefined : engine.place,
        readyInRound: standing && !ready ? ship.readyRound[engine.index] : undefined,
      };
    }),
  };
}

/** Losses fall on the last groups first. */
function crewAfter(crew: NavalSpec['crew'], count: number): NavalSpec['crew'] {
  let left = count;
  const groups = crew?.groups?.flatMap((group) => {
    const kept = Math.min(left, group.count);
    left -= kept;
    return kept > 0 ? [{ ...group, count: kept }] : [];
  });
  return extended(crew, { count, groups: groups?.length && left === 0 ? groups : undefined });
}

export function shipAfter(ship: NavalShip, spec: NavalSpec): NavalSpec {
  const ammunition = Object.entries(ship.stock).map(([id, count]) =>
    extended(ship.design.ammunition.find(({ entry }) => entry.id === id)?.choice, { id, count }),
  );
  return extended(spec, {
    crew: ship.crew === ship.design.crew ? spec.crew : crewAfter(spec.crew, ship.crew),
    ammunition: spec.ammunition && ammunition,
    condition: lastingCondition(ship),
  });
}
