import { isEnemy } from '../../../core/encounter/battle';
import type { WayfarerContext } from '../../data/context';
import { caughtBy, gunsToFire } from '../actions/firing';
import { gunsIn, shotObstacle } from '../actions/guns';
import { gunsToAim, gunsToLoad, gunsToSetUp } from '../actions/loading';
import type { WayfarerCommand } from '../battle.shapes';
import type { Arm } from '../model/design';
import { armOf, type WayfarerBattle, type WayfarerShip, personOf } from '../model/ship';
import { has } from '../model/statuses';
import { beforeAttack, ifAllowed, order } from './chores';

const ALL = {};

function fireCommand(
  ship: WayfarerShip,
  character: string | undefined,
  target: WayfarerShip,
  weapon: string | undefined,
): WayfarerCommand {
  const command = order(ship, 'fire', character, target.key);
  if (weapon !== undefined) command.weapon = weapon;
  return command;
}

/** A Siege Master directs the weapons, if one is free. */
function directed(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  target: WayfarerShip,
  weapon: string | undefined,
  ctx: WayfarerContext,
): WayfarerCommand {
  const command = fireCommand(ship, undefined, target, weapon);
  if (ship.vitals.length === 1) return command;
  const master = ship.vitals.find((soul) => soul.acted !== 'yes' && personOf(ship, soul).talent.rerollsUpTo);
  const character = master && personOf(ship, master).key;
  return (master && ifAllowed(battle, ship, fireCommand(ship, character, target, weapon), ctx)) ?? command;
}

export function fireAt(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  target: WayfarerShip,
  ctx: WayfarerContext,
): WayfarerCommand | undefined {
  if (!hasIdle(ship, true) || has(ship, 'dust-cloud')) return undefined;
  const guns = gunsIn(gunsToFire(battle, ship, target, ALL, ctx));
  let safe: string | undefined;
  let risky = false;
  let best: Arm | undefined;
  for (const gun of guns) {
    const arm = armOf(ship, gun);
    if (caughtBy(battle, ship, arm, target.position)?.some((other) => !isEnemy(ship, other))) risky = true;
    else safe ??= arm.key;
    if (!gun.aimed && !arm.blow.neverMisses && arm.meanDamage > (best?.meanDamage ?? 0)) best = arm;
  }
  if (safe === undefined) return undefined;
  return beforeAttack(battle, ship, best?.key, ctx) ?? directed(battle, ship, target, risky ? safe : undefined, ctx);
}

function hasIdle({ guns, design }: WayfarerShip, loaded: boolean): boolean {
  for (const gun of guns) if (gun.loaded === loaded && !gun.acted && design.arms[gun.at]?.kind === 'siege') return true;
  return false;
}

/** Special shot that adds to a weapon, or that only its own weapon fires, goes first. Lesser shot goes last. */
function loadCommand(ship: WayfarerShip, ctx: WayfarerContext): WayfarerCommand | undefined {
  let lesser: string | undefined;
  for (let at = 0; at < ship.stocks.length; at++) {
    const shot = ship.stocks[at] ? ship.design.stocks[at]?.shot : undefined;
    if (!shot || !Array.isArray(gunsToLoad(ship, { ammunition: shot.id }, ctx))) continue;
    if (shot.fewerDice || (shot.replacesDamage && !shot.weaponIds)) lesser ??= shot.id;
    else return { ship: ship.key, action: 'load', ammunition: shot.id };
  }
  if (Array.isArray(gunsToLoad(ship, ALL, ctx))) return order(ship, 'load');
  if (lesser !== undefined) return { ship: ship.key, action: 'load', ammunition: lesser };
  return Array.isArray(gunsToSetUp(ship, ALL, ctx)) ? order(ship, 'set-up') : undefined;
}

/** Whatever cannot fire is loaded, or else aimed. */
export function serveGuns(ship: WayfarerShip, ctx: WayfarerContext): WayfarerCommand | undefined {
  const load = hasIdle(ship, false) ? loadCommand(ship, ctx) : undefined;
  if (load || !hasIdle(ship, true)) return load;
  return Array.isArray(gunsToAim(ship, ALL, ctx)) ? order(ship, 'aim') : undefined;
}

/** Whether the ship has loaded broadside weapons of which none bears. */
export function needsToTurn(ship: WayfarerShip, target: WayfarerShip): boolean {
  if (!ship.design.hull.lightWeaponsPerSide) return false;
  const ready = ship.guns.filter((gun) => gun.loaded && !gun.acted && armOf(ship, gun).broadside);
  return (
    ready.length > 0 &&
    ready.every((gun) => shotObstacle(ship, gun, armOf(ship, gun), target)?.rule === 'clipper-sides')
  );
}
