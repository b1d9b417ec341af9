import type { Refusal } from '../../../core/encounter/combat';
import { bearing, type Hex, hexDistance, sameHex, stepped } from '../../../core/geometry/hex';
import { bestOf, sumOf } from '../../../core/numbers';
import { counted } from '../../../core/words';
import { SCALE } from '../../calculations/magic/powercast';
import { HEX_FT } from '../../data/units';
import { goneRefusal, nearestEnemies, shipsNamed } from '../actions/targets';
import type { WayfarerShip } from '../model/ship';
import { inCone, towards } from '../model/space';
import { refusal } from '../refusal';
import { rangeRefusal } from './casting';
import { isHostile, type Powercast } from './powercast';

const RULE = 'powercast';
const FACES = [0, 1, 2, 3, 4, 5];
/** How far from its first target the middle of an area is looked for. */
const MOST_SHIFT_HEXES = 20;

/** The ships that a command names, or else the nearest enemy, or for a spell that helps the caster's own. */
export function targetsOf(cast: Powercast): WayfarerShip[] {
  const { battle, ship, command, area } = cast;
  const named = shipsNamed(battle, command);
  if (named.length > 0 || (area && command.position)) return named;
  return [(isHostile(cast) && nearestEnemies(battle, ship)[0]) || ship];
}

const hexesIn = (feet: number): number => Math.floor(feet / HEX_FT);

function isOnLine(from: Hex, along: Hex, hex: Hex): boolean {
  if (sameHex(from, hex) || sameHex(from, along)) return sameHex(from, hex);
  const off = Math.abs(bearing(from, hex) - bearing(from, along));
  // One side of a ring has as many hexes as the ring is far, so this is half a hex either way.
  return Math.min(off, 6 - off) * hexDistance(from, hex) <= 0.5;
}

interface Ground {
  centre: Hex;
  covers(hex: Hex): boolean;
}

/** The middle that takes in the targets from within range, and spares the caster's ship if it can. */
function centreFor({ ship, rangeHexes }: Powercast, targets: readonly Hex[], radius: number): Hex {
  const [first = ship.position] = targets;
  const shift = Math.min(radius, MOST_SHIFT_HEXES);
  const tooFar = Math.max(0, hexDistance(ship.position, first) - rangeHexes);
  const places = [first, towards(first, ship.position, Math.min(radius, tooFar))];
  for (let hexes = 1; hexes <= shift; hexes++) {
    places.push(
      ...FACES.map((face) => stepped(first, face, hexes)),
      ...targets.map((hex) => towards(first, hex, hexes)),
    );
  }
  const faults = (centre: Hex) =>
    (hexDistance(ship.position, centre) > rangeHexes ? 1000 : 0) +
    sumOf(targets, (hex) => (hexDistance(centre, hex) > radius ? 10 : 0)) +
    (hexDistance(ship.position, centre) <= radius ? 1 : 0);
  return bestOf(places, (centre) => -faults(centre)) ?? first;
}

/** Where a spell's area lies. A wall is laid through the ships that are named, and a cube counts as its inner circle. */
export function groundOf(cast: Powercast): Ground | undefined {
  const { ship, command, area } = cast;
  if (!area) return undefined;
  const { shape, sizeFt, fromCaster } = area;
  const from = ship.position;
  const targets = targetsOf(cast).map(({ position }) => position);
  const aim = command.position ?? targets[0] ?? from;
  const hexes = hexesIn(sizeFt);
  const isRound = shape === 'sphere' || shape === 'cylinder';
  if (fromCaster) {
    const isInside = isRound ? () => true : shape === 'line' ? isOnLine : inCone;
    return { centre: from, covers: (hex) => hexDistance(from, hex) <= hexes && isInside(from, aim, hex) };
  }
  if (shape === 'line') {
    const isUnder = (hex: Hex) => [aim, ...targets].some((one) => sameHex(one, hex));
    return { centre: aim, covers: (hex) => hexDistance(aim, hex) <= hexes && isUnder(hex) };
  }
  const radius = isRound ? hexes : hexesIn(sizeFt / 2);
  const centre = command.position ?? centreFor(cast, targets, radius);
  return { centre, covers: (hex) => hexDistance(centre, hex) <= radius };
}

/** Every ship that it strikes, once for each dart. An area catches friends too, but never the ship that it starts at. */
export function shipsStruck(cast: Powercast): WayfarerShip[] {
  const { battle, ship, area, attack } = cast;
  const ground = groundOf(cast);
  if (ground) {
    const spared = area?.fromCaster || area?.shape === 'line' ? ship : undefined;
    return battle.ships.filter((other) => other.out === undefined && other !== spared && ground.covers(other.position));
  }
  const targets = targetsOf(cast);
  if (!attack.darts) return [...new Set(targets)];
  return Array.from({ length: attack.count }, (_, nth) => targets[nth % targets.length] ?? ship);
}

export const isTooHeavy = ({ maxTons }: Powercast, target: WayfarerShip): boolean =>
  target.design.body.tonnage > maxTons;

function areaRefusal(cast: Powercast, ground: Ground, field: 'target' | 'targets'): Refusal | undefined {
  const { command, name, rangeHexes } = cast;
  const outside = targetsOf(cast).find(({ position }) => !ground.covers(position));
  return (
    rangeRefusal(cast, ground.centre, rangeHexes, RULE, command.position ? 'position' : field) ??
    (outside && refusal(RULE, `The area of ${name} does not reach ${outside.name}. Close, or name fewer ships.`, field))
  );
}

export function aimRefusal(cast: Powercast): Refusal | undefined {
  const { command, name, spell, attack, maxTons, rangeHexes, ctx } = cast;
  const field = command.targets ? 'targets' : 'target';
  const targets = targetsOf(cast);
  for (const target of targets) {
    if (target.out !== undefined) return goneRefusal(target, field);
    const isAimed =
      command[field] !== undefined || isHostile(cast) || cast.ruling.hitEffects || cast.ruling.teleportHexes;
    if (isAimed && isTooHeavy(cast, target) && !ctx.hides(target))
      return refusal(RULE, `At this level it affects ships of up to ${maxTons} tons.`, field);
  }
  const ground = groundOf(cast);
  if (ground) return areaRefusal(cast, ground, field);
  if (new Set(targets).size > attack.count || (attack.darts && targets.length > attack.count))
    return refusal(RULE, `${name} has ${counted(attack.count, 'target')}. Name fewer.`, field);
  const spread = hexesIn((spell?.spreadFt ?? Infinity) * SCALE);
  const [first] = targets;
  for (const [nth, { position }] of targets.entries()) {
    if (first && hexDistance(first.position, position) > spread)
      return refusal(
        RULE,
        `The targets of ${name} must be within ${counted(spread, 'hex', 'hexes')} of the first.`,
        field,
      );
    const far = rangeRefusal(cast, position, rangeHexes + (nth > 0 && spread < Infinity ? spread : 0), RULE, field);
    if (far) return far;
  }
  return undefined;
}
