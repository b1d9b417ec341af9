import type { Refusal } from '../../../core/encounter/combat';
import { type Hex, hexDistance } from '../../../core/geometry/hex';
import { narrator } from '../../../core/narrator';
import type { WayfarerContext } from '../../data/context';
import { HEX_FT } from '../../data/units';
import type { WayfarerCommand } from '../battle.shapes';
import type { ShipAction } from '../engine';
import { plannedShot, playStrike } from '../hits/strike';
import {
  afterStrike,
  afterUse,
  AIM_FIELDS,
  choicesRefusal,
  isInVain,
  reachRefusal,
  weaponStrike,
} from '../hits/weapon-attack';
import type { Blow } from '../model/blow';
import { answersTo, type Arm } from '../model/design';
import type { Person } from '../model/people';
import { armOf, type Gun, personOf, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { blowWith } from '../model/shots';
import { flowBurns, hexesBetween, inCone, shipsWithin } from '../model/space';
import { has } from '../model/statuses';
import { refusal } from '../refusal';
import { actorOf } from './actor';
import { direct, directorRefusal, perKind, withDirectors } from './directors';
import {
  ableGuns,
  discharge,
  gunsIn,
  idleKinds,
  type Obstacle,
  readyObstacle,
  refusalIn,
  shotIn,
  shotObstacle,
} from './guns';
import { nearestEnemies, targetOf, targetRefusal } from './targets';

const NEEDS_SHIP = refusal('force-cannons', 'Only a weapon with a blast is fired at a hex. Name a target.', 'position');

export function blowOf(battle: WayfarerBattle, ship: WayfarerShip, gun: Gun, target: WayfarerShip): Blow {
  const { blow } = armOf(ship, gun);
  const shot = shotIn(ship, gun);
  return shot ? blowWith(blow, shot, flowBurns(battle, ship, target)) : blow;
}

/** Every ship that a blast or a cone catches, friends included. Nothing for a weapon of one target. */
export function caughtBy(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  { entry }: Arm,
  hex: Hex,
): WayfarerShip[] | undefined {
  if (entry.blastRadiusHexes !== undefined) return shipsWithin(battle, hex, entry.blastRadiusHexes);
  if (entry.coneHexes === undefined) return undefined;
  return shipsWithin(battle, ship.position, entry.coneHexes).filter(
    (other) => other !== ship && inCone(ship.position, hex, other.position),
  );
}

interface Volley {
  battle: WayfarerBattle;
  ship: WayfarerShip;
  command: WayfarerCommand;
  director: Person;
  /** Fire at Will, in which every attack has disadvantage. */
  wild: boolean;
}

function strikeOf(
  { battle, ship, command, director, wild }: Volley,
  gun: Gun,
  target: WayfarerShip,
  hexes: number,
  ctx: WayfarerContext,
) {
  const strike = weaponStrike(battle, ship, gun, target, blowOf(battle, ship, gun, target), command, director, ctx);
  strike.disadvantage ||= wild || hexes * HEX_FT > armOf(ship, gun).normalFt;
  return strike;
}

function attackOne(
  volley: Volley,
  gun: Gun,
  target: WayfarerShip,
  hexes: number,
  natural: number,
  ctx: WayfarerContext,
): number {
  const { battle, ship } = volley;
  const arm = armOf(ship, gun);
  if (isInVain(ship, arm, target, ctx, shotIn(ship, gun))) return natural;
  const strike = strikeOf(volley, gun, target, hexes, ctx);
  strike.natural = natural;
  const { q, r } = target.position;
  const result = playStrike(strike, ctx);
  afterStrike(strike, gun, result, ctx);
  if (result === 'miss' && shotIn(ship, gun)?.seekRangeHexes) {
    battle.mines.push({ position: { q, r }, owner: ship.index, shot: gun.shot });
    narrator(ctx, ship)?.add({ kind: 'mine', rule: 'mine', text: `The mine is left in the hex of ${target.name}.` });
  }
  return strike.natural;
}

/** One weapon at one ship or hex. All whom a blast catches face one roll. */
export function shoot(volley: Volley, gun: Gun, at: WayfarerShip | Hex, ctx: WayfarerContext): void {
  const { battle, ship } = volley;
  const arm = armOf(ship, gun);
  const hex = 'position' in at ? at.position : at;
  const hexes = hexDistance(ship.position, hex);
  if (has(ship, 'dust-cloud'))
    return narrator(ctx, ship)?.add({
      kind: 'attack',
      rule: 'Dust-Shot',
      text: `Blinded by dust, ${ship.name} misses with ${arm.entry.name}.`,
      data: { weapon: arm.entry.name, hit: false },
    });
  const caught = caughtBy(battle, ship, arm, hex);
  if (!caught && 'position' in at) attackOne(volley, gun, at, hexes, 0, ctx);
  if (caught?.length === 0)
    narrator(ctx, ship)?.add({
      kind: 'attack',
      rule: arm.entry.source,
      text: `${arm.entry.name} from ${ship.name} finds nothing.`,
      data: { weapon: arm.entry.name, hit: false },
    });
  let natural = 0;
  for (const target of caught ?? []) natural = attackOne(volley, gun, target, hexes, natural, ctx);
}

export function unload({ battle, ship, director }: Volley, gun: Gun, ctx: WayfarerContext): void {
  discharge(ship, gun);
  afterUse(battle, ship, gun, director, ctx);
}

export function gunsToFire(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  target: WayfarerShip,
  command: Omit<WayfarerCommand, 'ship' | 'action'>,
  ctx: WayfarerContext,
): Gun[] | Refusal {
  const plain =
    command.aim === undefined &&
    command.option === undefined &&
    command.targetWeapon === undefined &&
    command.targetCharacter === undefined &&
    !command.splashCharacters;
  const hidden = ctx.hides(target);
  const obstacle: Obstacle = (gun, arm) =>
    readyObstacle(gun, arm, ctx) ??
    shotObstacle(ship, gun, arm, target, hidden) ??
    (plain ? undefined : choicesRefusal(arm, blowOf(battle, ship, gun, target), target, command, hidden));
  return ableGuns(ship, command, obstacle, ctx);
}

function gunsAtHex(ship: WayfarerShip, command: WayfarerCommand, hex: Hex, ctx: WayfarerContext): Gun[] | Refusal {
  const obstacle: Obstacle = (gun, arm) =>
    arm.entry.blastRadiusHexes === undefined || command.target !== undefined || command.aim !== undefined
      ? NEEDS_SHIP
      : (readyObstacle(gun, arm, ctx) ?? reachRefusal(ship, arm, ship, hexDistance(ship.position, hex) * HEX_FT));
  return ableGuns(ship, command, obstacle, ctx);
}

const gunsOf = (
  battle: WayfarerBattle,
  ship: WayfarerShip,
  command: WayfarerCommand,
  ctx: WayfarerContext,
): Gun[] | Refusal =>
  command.position
    ? gunsAtHex(ship, command, command.position, ctx)
    : (targetRefusal(battle, ship, command) ?? gunsToFire(battle, ship, targetOf(battle, command), command, ctx));

/** Tells a player why each weapon that a command covers, and that has not acted, is left out of the volley. */
function reportHeldFire(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  command: WayfarerCommand,
  ctx: WayfarerContext,
): void {
  if (!ctx.events || ship.autopilot || command.count !== undefined || ship.design.statBlock) return;
  for (const gun of ship.guns) {
    const arm = armOf(ship, gun);
    if (gun.acted || arm.kind !== 'siege' || !answersTo(arm, command.weapon)) continue;
    const why = refusalIn(gunsOf(battle, ship, { ...command, weapon: arm.key }, ctx));
    const text = `A weapon of ${ship.name} does not fire.`;
    if (why)
      ctx.events.add({
        ship: ship.key,
        kind: 'held-fire',
        rule: why.rule,
        text,
        detail: `${arm.key}: ${why.message}`,
        private: true,
      });
  }
}

export const fire: ShipAction = {
  takes: ['character', 'weapon', 'count', 'target', 'position', ...AIM_FIELDS],
  candidates(battle, ship, ctx) {
    const kinds = idleKinds(ship, (gun, arm) => readyObstacle(gun, arm, ctx));
    if (kinds.length === 0) return [];
    const offers = nearestEnemies(battle, ship).flatMap((enemy) =>
      perKind(ship, kinds, (name, weapon) => ({
        label: `Fire ${name} at ${enemy.name} (${hexesBetween(ship, enemy) * HEX_FT} ft)`,
        weapon,
        target: enemy.key,
      })),
    );
    return withDirectors(ship, offers);
  },
  refuse: (battle, ship, command, ctx) =>
    directorRefusal(ship, command) ?? refusalIn(gunsOf(battle, ship, command, ctx)),
  shots(battle, ship, command, ctx) {
    const target = targetOf(battle, command);
    const volley = { battle, ship, command, director: personOf(ship, actorOf(ship, command)), wild: false };
    const guns = has(ship, 'dust-cloud') ? [] : gunsIn(gunsOf(battle, ship, command, ctx));
    const shots = guns.map((gun) => plannedShot(strikeOf(volley, gun, target, hexesBetween(ship, target), ctx)));
    return { shots, hp: target.hp };
  },
  apply(battle, ship, command, ctx) {
    const soul = actorOf(ship, command);
    const guns = gunsIn(gunsOf(battle, ship, command, ctx));
    const at = command.position ?? targetOf(battle, command);
    const volley = { battle, ship, command, director: personOf(ship, soul), wild: false };
    if (!direct(ship, soul, guns, ctx)) return;
    reportHeldFire(battle, ship, command, ctx);
    for (const gun of guns) {
      // Once the target is gone, the rest hold their fire.
      if (ship.out !== undefined || ('out' in at && at.out !== undefined)) return;
      shoot(volley, gun, at, ctx);
      unload(volley, gun, ctx);
    }
  },
};
