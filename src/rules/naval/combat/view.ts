import type { BattleView } from '../../core/encounter/combat';
import { linkViews } from '../../core/encounter/links';
import type { Remaining, ShipIdentity } from '../../core/encounter/state.shapes';
import { keysInOrder } from '../../core/encounter/turn-order';
import { extended } from '../../core/objects';
import { characterViews, withCharactersAfter } from '../../core/people/records';
import type { NavalContext } from '../data/catalog';
import type { NavalSpec } from '../ship/ship.shapes';
import { lastingCondition, meansNamed } from '../ship/state';
import { armorClass, isSinking } from '../ship/stats';
import { isLoaded, isStanding } from './batteries';
import type { NavalBattle, NavalShip } from './battle';
import type { NavalShipView, NavalState } from './battle.shapes';
import { CONDITIONS } from './conditions';
import { refuseToAct, waitingOn } from './rounds';
import { refuseToMove } from './sailing/sailing-actions';
import { holdsGage, speedLimit } from './sailing/wind';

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
  const obstacles = battle.rocks.map(({ x, y, hp, threshold }) => ({
    position: { x, y },
    hp,
    damageThreshold: threshold,
  }));
  return {
    map: 'squares',
    order: keysInOrder(battle),
    phase: battle.phase,
    remaining: waitingOn(battle).flatMap((ship) => remainingFor(battle, ship)),
    links: linkViews(battle),
    windFrom: battle.windFrom,
    current: battle.current && { ...battle.current },
    obstacles: obstacles.length > 0 ? obstacles : undefined,
  };
}

export function shipView(
  battle: NavalBattle,
  ship: NavalShip,
  ctx: NavalContext,
): Omit<NavalShipView, keyof ShipIdentity> {
  const { hull, parts, engines, characters } = ship.design;
  return {
    hull: hull.given.id,
    conditions: CONDITIONS.shown(battle, ship, ctx),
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
    characters: characterViews(ship),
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
  return extended(withCharactersAfter(spec, ship), {
    crew: ship.crew === ship.design.crew ? spec.crew : crewAfter(spec.crew, ship.crew),
    ammunition: spec.ammunition && ammunition,
    condition: lastingCondition(ship),
  });
}
