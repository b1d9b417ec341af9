import type { Refusal } from '../../../core/encounter/combat';
import { listed } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import type { WayfarerCommand } from '../battle.shapes';
import type { ShipAction } from '../engine';
import { armOf, type Gun, personOf, PLAIN_SHOT, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { refusal } from '../refusal';
import { actorOf } from './actor';
import { direct, directorRefusal, withDirectors } from './directors';
import { shoot, unload } from './firing';
import { ableGuns, gunsIn, type Obstacle, readyObstacle, refusalIn, shotObstacle } from './guns';
import { nearestEnemies, shipsNamed } from './targets';

const MOST_TARGETS = 3;

function targetsOf(battle: WayfarerBattle, ship: WayfarerShip, command: WayfarerCommand): WayfarerShip[] {
  const named = shipsNamed(battle, command);
  return named.length > 0 ? named : nearestEnemies(battle, ship);
}

function gunsAtWill(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  command: WayfarerCommand,
  ctx: WayfarerContext,
): Gun[] | Refusal {
  const targets = targetsOf(battle, ship, command);
  const [first] = targets;
  if (ship.design.statBlock) return refusal('sample-figures', 'A stat block attacks as printed. Use fire.', 'action');
  if (
    !first ||
    targets.length > MOST_TARGETS ||
    new Set(targets).size < targets.length ||
    targets.some((one) => one === ship || one.out !== undefined)
  ) {
    return refusal('Fire at Will!', `Name up to ${MOST_TARGETS} other ships that still fight, each once.`, 'targets');
  }
  const obstacle: Obstacle = (gun, arm) =>
    readyObstacle(gun, arm, ctx) ??
    (targets.some((one) => !shotObstacle(ship, gun, arm, one, ctx.hides(one)))
      ? undefined
      : shotObstacle(ship, gun, arm, first, ctx.hides(first)));
  return ableGuns(ship, command, obstacle, ctx);
}

export const fireAtWill: ShipAction = {
  takes: ['character', 'weapon', 'count', 'target', 'targets', 'spin'],
  candidates(battle, ship) {
    const enemies = nearestEnemies(battle, ship);
    if (enemies.length < 2) return [];
    const label = `Fire at will at ${listed(enemies.map(({ name }) => name))}`;
    return withDirectors(ship, [{ label, targets: enemies.map(({ key }) => key) }]);
  },
  refuse: (battle, ship, command, ctx) =>
    directorRefusal(ship, command) ?? refusalIn(gunsAtWill(battle, ship, command, ctx)),
  apply(battle, ship, command, ctx) {
    const soul = actorOf(ship, command);
    const guns = gunsIn(gunsAtWill(battle, ship, command, ctx));
    const targets = targetsOf(battle, ship, command);
    const volley = { battle, ship, command, director: personOf(ship, soul), wild: true };
    if (!direct(ship, soul, guns, ctx)) return;
    for (const gun of guns) {
      for (const target of targets) {
        if (ship.out !== undefined || target.out !== undefined || shotObstacle(ship, gun, armOf(ship, gun), target))
          continue;
        shoot(volley, gun, target, ctx);
        // Special shot affects only the first target.
        gun.shot = PLAIN_SHOT;
      }
      unload(volley, gun, ctx);
    }
  },
};
