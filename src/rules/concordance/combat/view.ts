import { hiddenFrom } from '../../core/encounter/battle';
import type { BattleView, Combat } from '../../core/encounter/combat';
import { linkViews } from '../../core/encounter/links';
import type { Hazard, Remaining } from '../../core/encounter/state.shapes';
import { keysInOrder } from '../../core/encounter/turn-order';
import { stepped } from '../../core/geometry/hex';
import { characterViews } from '../../core/people/records';
import { canAct, charactersOf } from '../../core/people/vitals';
import type { ConcordanceContext } from '../data/catalog';
import type { MountedWeapon } from '../ship/armament';
import { conditionView } from '../ship/condition';
import { stockFor, UNCOUNTED } from '../ship/magazine';
import { crewOf, shipRating } from '../ship/stats';
import type { ConcordanceEngine, ConcordanceBattle, ConcordanceShip, Wreck } from './battle';
import { CONDITIONS } from './conditions';
import { arcSidesOf, isReady } from './gunnery/readiness';
import { actionsNeeded, armorClass, freeHands, pointsOf, sailorsOf } from './gunnery/teams';
import { meansOf, ratingLeft, towsBlind } from './movement/course';
import { waitingOn } from './turns';

function remainingOf(battle: ConcordanceBattle, ship: ConcordanceShip, ctx: ConcordanceContext): Remaining[] {
  const { turn } = battle;
  const means = meansOf(battle, ship);
  const counts = {
    'ship-rating': ratingLeft(turn, means),
    'maneuverability-points': means.points - turn.pointsSpent,
    shots: ship.design.weapons.filter((weapon) => !weapon.ram && isReady(battle, ship, weapon, ctx)).length,
    'sailor-actions': freeHands(battle, ship),
    'ram-or-shear': Number(!turn.charged),
    // A helm feels whether a mass holds it to tactical speed.
    escape: Number(turn.clear),
  };
  const towing = towsBlind(battle, ship, hiddenFrom(ship));
  const secrets: Record<string, boolean | undefined> = {
    'ship-rating': towing,
    'maneuverability-points': towing,
    escape: turn.captorHidden,
  };
  return [
    ...Object.entries(counts).map(([id, count]) => ({
      ship: ship.key,
      id,
      count: Math.max(0, count),
      secret: secrets[id] || undefined,
    })),
    ...charactersOf(ship).map(({ person: { key }, vitals }) => ({
      ship: ship.key,
      id: 'action',
      character: key,
      count: Number(canAct(vitals) && !turn.acted.includes(key)),
    })),
  ];
}

const debrisOf = (wreck: Wreck): Hazard[] =>
  [stepped(wreck, 0, 0), ...[0, 1, 2, 3, 4, 5].map((side) => stepped(wreck, side))].map((position) => ({
    kind: wreck.burning ? 'burning-debris' : 'debris',
    position,
  }));

export function view(battle: ConcordanceBattle, ctx: ConcordanceContext): BattleView {
  const strays = battle.ships.flatMap((ship) =>
    ship.strays.map(({ q, r }) => ({ kind: 'stray-shot', position: { q, r } })),
  );
  return {
    map: 'hexes',
    order: keysInOrder(battle),
    remaining: waitingOn(battle).flatMap((ship) => remainingOf(battle, ship, ctx)),
    links: linkViews(battle),
    hazards: [...battle.wrecks.flatMap(debrisOf), ...strays],
  };
}

function weaponView(battle: ConcordanceBattle, ship: ConcordanceShip, weapon: MountedWeapon, ctx: ConcordanceContext) {
  const hp = ship.condition.weaponHp[weapon.index];
  const line = stockFor(ship.design, ship.shots, weapon);
  return {
    key: weapon.key,
    id: weapon.entry.id,
    ready: isReady(battle, ship, weapon, ctx),
    disabled: hp === 0 || undefined,
    hp: weapon.ram ? undefined : hp,
    crew: weapon.crew > 0 ? ship.teams[weapon.index] : undefined,
    facing: weapon.turret ? undefined : weapon.facing,
    arcSides: weapon.turret || weapon.ram ? undefined : arcSidesOf(weapon, ctx) || undefined,
    actionsNeeded: actionsNeeded(ship, weapon, ctx),
    shotsLeft: line === UNCOUNTED ? undefined : (ship.shots[line] ?? 0),
  };
}

export const shipView: Combat<ConcordanceEngine>['shipView'] = (battle, ship, ctx) => ({
  hull: ship.design.hull.id,
  position: { q: ship.q, r: ship.r },
  facing: ship.facing,
  conditions: CONDITIONS.shown(battle, ship, ctx),
  hp: ship.condition.hp,
  maxHp: ship.design.hull.hp,
  ac: armorClass(battle, ship),
  crew: crewOf(ship),
  sailors: sailorsOf(ship),
  firefighters: ship.firefighters || undefined,
  boarders: ship.boarders || undefined,
  proneCrew: ship.prone || undefined,
  shipRating: shipRating(ship),
  maneuverabilityPoints: pointsOf(ship),
  initiative: ship.initiative,
  boostRounds: ship.boostRounds || undefined,
  bracedFromRound: ship.bracedFromRound,
  weapons: ship.design.weapons.map((weapon) => weaponView(battle, ship, weapon, ctx)),
  condition: conditionView(ship),
  characters: characterViews(ship),
});
