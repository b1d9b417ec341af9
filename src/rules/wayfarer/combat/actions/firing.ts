import type { Refusal } from '../../../core/encounter/combat';
import { bearing, type Hex, hexDistance, sameHex } from '../../../core/geometry/hex';
import { narrator } from '../../../core/narrator';
import { listed } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import { HEX_FT } from '../../data/units';
import type { WayfarerCommand } from '../battle.shapes';
import type { ShipAction } from '../engine';
import { playStrike } from '../hits/strike';
import {
  afterStrike,
  afterUse,
  choicesRefusal,
  isInVain,
  ORDER_FIELDS,
  reachRefusal,
  weaponStrike,
} from '../hits/weapon-attack';
import type { Blow } from '../model/blow';
import type { Arm } from '../model/design';
import type { Person } from '../model/people';
import { armOf, type Gun, personOf, PLAIN_SHOT, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { blowWith } from '../model/shots';
import { flowBurns, hexesBetween, shipsWithin } from '../model/space';
import { has } from '../model/statuses';
import { refusal } from '../refusal';
import { actorOf } from './actor';
import { direct, directorRefusal, perKind, withDirectors } from './directors';
import { ableGuns, gunsIn, idleKinds, type Obstacle, readyObstacle, refusalIn, shotIn, shotObstacle } from './guns';
import { nearestEnemies, shipsNamed, targetOf, targetRefusal } from './targets';

const MOST_TARGETS = 3;
/** A cone is as wide as it is long: half a hex side either way. */
const CONE_SIDES = 0.5;
const NEEDS_SHIP = refusal('force-cannons', 'Only a weapon with a blast is fired at a hex. Name a target.', 'position');

export function blowOf(battle: WayfarerBattle, ship: WayfarerShip, gun: Gun, target: WayfarerShip): Blow {
  const { blow } = armOf(ship, gun);
  const shot = shotIn(ship, gun);
  return shot ? blowWith(blow, shot, flowBurns(battle, ship, target)) : blow;
}

function inCone(from: Hex, along: Hex, hex: Hex): boolean {
  if (sameHex(from, hex) || sameHex(from, along)) return sameHex(from, hex);
  const off = Math.abs(bearing(from, hex) - bearing(from, along));
  return Math.min(off, 6 - off) <= CONE_SIDES;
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

function attackOne(
  { battle, ship, command, director, wild }: Volley,
  gun: Gun,
  target: WayfarerShip,
  hexes: number,
  natural: number,
  ctx: WayfarerContext,
): number {
  const arm = armOf(ship, gun);
  if (isInVain(ship, arm, target, ctx, shotIn(ship, gun))) return natural;
  const strike = weaponStrike(battle, ship, gun, target, blowOf(battle, ship, gun, target), command, director);
  strike.disadvantage ||= wild || hexes * HEX_FT > arm.normalFt;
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
function shoot(volley: Volley, gun: Gun, at: WayfarerShip | Hex, ctx: WayfarerContext): void {
  const { battle, ship } = volley;
  const arm = armOf(ship, gun);
  const hex = 'position' in at ? at.position : at;
  const hexes = hexDistance(ship.position, hex);
  if (has(ship, 'dust-cloud'))
    return narrator(ctx, ship)?.add({
      kind: 'attack',
      rule: 'Dust-Shot',
      text: `Blinded by dust, ${ship.name} misses with ${arm.entry.name}.`,
    });
  const caught = caughtBy(battle, ship, arm, hex);
  if (!caught && 'position' in at) attackOne(volley, gun, at, hexes, 0, ctx);
  if (caught?.length === 0)
    narrator(ctx, ship)?.add({
      kind: 'attack',
      rule: arm.entry.source,
      text: `${arm.entry.name} from ${ship.name} finds nothing.`,
    });
  let natural = 0;
  for (const target of caught ?? []) natural = attackOne(volley, gun, target, hexes, natural, ctx);
}

function unload({ battle, ship, director }: Volley, gun: Gun, ctx: WayfarerContext): void {
  gun.loaded = armOf(ship, gun).entry.selfLoading === true;
  gun.aimed = false;
  gun.shot = PLAIN_SHOT;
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
    !command.splashCharacters;
  const obstacle: Obstacle = (gun, arm) =>
    readyObstacle(gun, arm, ctx) ??
    shotObstacle(ship, gun, arm, target, ctx.hides(target)) ??
    (plain ? undefined : choicesRefusal(arm, blowOf(battle, ship, gun, target), target, command, ctx.hides(target)));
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

export const fire: ShipAction = {
  takes: ['character', 'weapon', 'count', 'target', 'position', ...ORDER_FIELDS],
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
  apply(battle, ship, command, ctx) {
    const soul = actorOf(ship, command);
    const guns = gunsIn(gunsOf(battle, ship, command, ctx));
    const at = command.position ?? targetOf(battle, command);
    const volley = { battle, ship, command, director: personOf(ship, soul), wild: false };
    if (!direct(ship, soul, guns, ctx)) return;
    for (const gun of guns) {
      // Once the target is gone, the rest hold their fire.
      if (ship.out !== undefined || ('out' in at && at.out !== undefined)) return;
      shoot(volley, gun, at, ctx);
      unload(volley, gun, ctx);
    }
  },
};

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
