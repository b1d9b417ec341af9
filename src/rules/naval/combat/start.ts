import type { Battle, Combatant } from '../../core/encounter/battle';
import type { Combat } from '../../core/encounter/combat';
import { allyOf } from '../../core/encounter/join';
import { BEFORE_FIRST_TURN } from '../../core/encounter/turn-order';
import { mapped } from '../../core/objects';
import { vitalsOf } from '../../core/people/vitals';
import { stockOf } from '../../core/ship/totals';
import type { NavalContext } from '../data/catalog';
import { SOLID_THRESHOLD } from '../data/entry.shapes';
import type { NavalDesign } from '../ship/design';
import { conditionOf } from '../ship/state';
import type { NavalBattle, NavalEngine, NavalShip } from './battle';
import type { NavalSetup } from './battle.shapes';
import { takeStock } from './casualties';
import { placeLatecomer, placeShips } from './placement';
import { freshTurn, orderOf, rollInitiative, takePlace } from './rounds';
import { usualMeans } from './sailing/wind';

/** Written as one literal: merging this many fields in would leave V8 with a slow dictionary in every inner loop. */
function launch(bare: Combatant<NavalDesign>): NavalShip {
  const { design, index, key, name, side, tactics, fleeBelowHp, skill, autopilot, out, capturedBy, revealedTo } = bare;
  // prettier-ignore
  const { hull, rigging, oars, helm, engineHp, onFire, burns, sinkingRounds, crew, wounds, handsBusy, boundDc, piloted, steersman, speedFt, means } = conditionOf(design);
  // prettier-ignore
  return {
    design, index, key, name, side, tactics, fleeBelowHp, skill, stance: undefined, autopilot, out, capturedBy, revealedTo,
    hull, rigging, oars, helm, engineHp, onFire, burns, sinkingRounds, crew, wounds, handsBusy, boundDc, piloted, steersman, speedFt, means,
    x: 0, y: 0, facing: 0, squares: design.hull.squares, initiative: 0, namedMeans: means, stock: stockOf(design.ammunition),
    readyRound: mapped(design.engines, () => 0), reloadHands: mapped(design.engines, () => 0),
    helped: false, founderedIn: hull === 0 ? 0 : -1, relief: undefined, newPilot: false, vitals: vitalsOf(design.people),
    firedIn: undefined, shotsTaken: undefined,
  };
}

export function start(bare: Battle<Combatant<NavalDesign>>, setup: NavalSetup, ctx: NavalContext): NavalBattle {
  const battle: NavalBattle = Object.assign(bare, {
    ships: mapped(bare.ships, launch),
    phase: 'opening' as const,
    order: [],
    place: BEFORE_FIRST_TURN,
    turn: freshTurn(),
    upperHand: -1,
    upperHandSteps: 0,
    windFrom: 0,
    current: setup.current,
    rocks: mapped(setup.obstacles ?? [], ({ position: { x, y }, hp, damageThreshold = SOLID_THRESHOLD }) => {
      return { x, y, facing: 0, squares: 1, hp, threshold: damageThreshold };
    }),
    links: [],
  });
  placeShips(battle, setup, ctx);
  for (const ship of battle.ships) {
    ship.means = usualMeans(battle, ship);
    rollInitiative(ship, ctx);
    takeStock(battle, ship, ctx);
  }
  battle.order = orderOf(battle.ships);
  return battle;
}

export const join: Combat<NavalEngine>['join'] = (battle, bare, entrant, near, ctx) => {
  const ship = launch(bare);
  placeLatecomer(battle, ship, entrant, allyOf(battle, bare), near, ctx);
  battle.ships.push(ship);
  ship.means = usualMeans(battle, ship);
  rollInitiative(ship, ctx);
  takeStock(battle, ship, ctx);
  takePlace(battle, ship);
};
