import type { BattleView } from '../../core/encounter/combat';
import type { Remaining, ShipIdentity } from '../../core/encounter/state.shapes';
import { extended } from '../../core/objects';
import type { NavalShip } from '../ship/ship.shapes';
import { armorClass, conditionsOf, isSinking } from '../ship/stats';
import { lastingCondition, meansNamed } from '../ship/vessel';
import { isLoaded, isStanding } from './batteries';
import type { Sea, Ship } from './battle';
import type { NavalShipView, NavalState } from './battle.shapes';
import { refuseToAct, waitingOn } from './rounds';
import { refuseToMove } from './sailing/orders';
import { holdsGage, isInIrons, speedLimit, usualMeans } from './sailing/wind';
import { boardingOn, grappleOn } from './sea';

export function conditionsIn(sea: Sea, ship: Ship): string[] {
  const conditions = conditionsOf(ship);
  const boarding = boardingOn(sea, ship);
  if (grappleOn(sea, ship)) conditions.push('grappled');
  if (boarding) conditions.push('boarding');
  if (boarding?.holder === ship.index && !boarding.byBridge && boarding.boardedIn === sea.round)
    conditions.push('boarders-exposed');
  if (!isSinking(ship) && isInIrons(sea, ship, usualMeans(sea, ship))) conditions.push('in-irons');
  return conditions;
}

function remainingFor(sea: Sea, ship: Ship): Remaining[] {
  if (sea.phase === 'upper-hand') return [{ ship: ship.key, id: 'upper-hand-steps', count: sea.upperHandSteps }];
  const { maneuvered, pilotActed } = sea.turn;
  const spent = {
    'sailing-action': refuseToMove(sea, ship) !== undefined,
    maneuver: maneuvered,
    'pilot-action': pilotActed,
  };
  const idle = refuseToAct(sea, ship) !== undefined;
  return Object.entries(spent).map(([id, gone]) => ({ ship: ship.key, id, count: gone || idle ? 0 : 1 }));
}

export function view(sea: Sea): BattleView & Pick<NavalState, 'current' | 'obstacles'> {
  const keyAt = (index: number) => sea.ships[index]?.key ?? '';
  const obstacles = sea.rocks.map(({ x, y, hp, threshold }) => ({
    position: { x, y },
    hp,
    damageThreshold: threshold,
  }));
  return {
    map: 'squares',
    order: sea.order.map(keyAt),
    phase: sea.phase,
    remaining: waitingOn(sea).flatMap((ship) => remainingFor(sea, ship)),
    links: sea.grapples.map(({ holder, held, boardedIn }) => ({
      ships: [holder, held].map(keyAt),
      kind: boardedIn ? 'boarding' : 'grappled',
    })),
    windFrom: sea.windFrom,
    current: sea.current && { ...sea.current },
    obstacles: obstacles.length > 0 ? obstacles : undefined,
  };
}

export function shipView(sea: Sea, ship: Ship): Omit<NavalShipView, keyof ShipIdentity> {
  const { hull, parts, engines, characters } = ship.design;
  return {
    hull: hull.given.id,
    conditions: conditionsIn(sea, ship),
    position: { x: ship.x, y: ship.y },
    facing: ship.facing,
    squares: ship.squares,
    speedFt: ship.speedFt,
    propulsion: meansNamed(ship.means),
    weatherGage: ship.out === undefined && holdsGage(sea, ship),
    maxSpeedFt: speedLimit(sea, ship),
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
      const ready = isLoaded(sea, ship, engine);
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

export function shipAfter(ship: Ship, spec: NavalShip): NavalShip {
  const ammunition = Object.entries(ship.stock).map(([id, count]) =>
    extended(ship.design.ammunition.find(({ entry }) => entry.id === id)?.choice, { id, count }),
  );
  return extended(spec, {
    // Losses fall on no group in particular, so a mixed crew that has taken any becomes a plain count.
    crew:
      spec.crew?.groups && ship.crew === ship.design.crew
        ? spec.crew
        : extended(spec.crew, { groups: undefined, count: ship.crew }),
    ammunition: spec.ammunition && ammunition,
    condition: lastingCondition(ship),
  });
}
