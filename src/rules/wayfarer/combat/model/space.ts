import { dropLinks, isHeld } from '../../../core/encounter/links';
import { bearing, facingToward, type Hex, hexDistance, sameHex, stepped } from '../../../core/geometry/hex';
import type { WayfarerContext } from '../../data/context';
import { refresh } from './figures';
import { type Bond, itemAt, type WayfarerBattle, type WayfarerShip } from './ship';
import { has, type Status, statusThat } from './statuses';

export const HALF_COVER = 2;

export const hexesBetween = (a: WayfarerShip, b: WayfarerShip): number => hexDistance(a.position, b.position);

/** The spell whose debris fills a hex. It is kept on its caster's ship. */
export function debrisAt(battle: WayfarerBattle, hex: Hex): Status | undefined {
  for (const ship of battle.ships) {
    for (const status of ship.statuses)
      if (status.area && hexDistance(status.area, hex) <= status.area.radius) return status;
  }
  return undefined;
}

/** What half cover adds to armor class and Dexterity saves. It never stacks. */
export const coverOf = (battle: WayfarerBattle, ship: WayfarerShip): number =>
  statusThat(ship, 'halfCover') || debrisAt(battle, ship.position) ? HALF_COVER : 0;

export const shipsWithin = (battle: WayfarerBattle, hex: Hex, hexes: number): WayfarerShip[] =>
  battle.ships.filter((ship) => ship.out === undefined && hexDistance(ship.position, hex) <= hexes);

/** Ends each grapple and deck fight whose ships are no longer both fighting in one hex. */
export function loosenBonds(battle: WayfarerBattle, ctx?: WayfarerContext): void {
  dropLinks(battle, (link) => {
    const [holder, held] = [itemAt(battle.ships, link.holder), itemAt(battle.ships, link.held)];
    if (holder.out !== undefined || held.out !== undefined) return true;
    if (sameHex(holder.position, held.position)) return false;
    const [rule, what] = link.kind === 'boarding' ? ['boarding', 'deck fight'] : ['grapple', 'grapple'];
    const text = `${holder.name} and ${held.name} are parted, and the ${what} ends.`;
    ctx?.events?.add({ ship: holder.key, target: held.key, kind: 'parted', rule, text });
    return true;
  });
  for (const ship of battle.ships) {
    if (ship.inGrapple === isHeld(battle, ship)) continue;
    ship.inGrapple = !ship.inGrapple;
    refresh(ship);
  }
}

/** A new bond takes the place of its like. */
export function bind(battle: WayfarerBattle, bond: Bond): void {
  untie(battle, ({ kind, holder, held }) => kind === bond.kind && holder === bond.holder && held === bond.held);
  battle.links.push(bond);
  loosenBonds(battle);
}

export function untie(battle: WayfarerBattle, ends: (bond: Bond) => boolean): void {
  dropLinks(battle, ends);
  loosenBonds(battle);
}

export function relocate(battle: WayfarerBattle, ship: WayfarerShip, { q, r }: Hex, ctx: WayfarerContext): void {
  ship.position = { q, r };
  ship.turn.straightHexes = 0;
  loosenBonds(battle, ctx);
}

/** Straight away from `from`, or in one hex, the way that `from` points. */
export function pushAway(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  from: WayfarerShip,
  hexes: number,
  ctx: WayfarerContext,
): void {
  const facing = sameHex(from.position, ship.position) ? from.facing : facingToward(from.position, ship.position);
  relocate(battle, ship, stepped(ship.position, facing, hexes), ctx);
}

export function towards(from: Hex, to: Hex, hexes: number): Hex {
  let hex = from;
  for (let left = hexes; left > 0 && !sameHex(hex, to); left--) hex = stepped(hex, facingToward(hex, to));
  return hex;
}

export const hexText = ({ q, r }: Hex): string => `(${q}, ${r})`;

/** Whether the Phlogiston feeds a fire between two ships, which Chill Fire on either prevents. */
export const flowBurns = ({ inFlow }: WayfarerBattle, ship: WayfarerShip, target: WayfarerShip): boolean =>
  inFlow && !has(ship, 'fire-chilled') && !has(target, 'fire-chilled');

/** A cone is as wide as it is long: half a hex side either way. */
const CONE_SIDES = 0.5;

export function inCone(from: Hex, along: Hex, hex: Hex): boolean {
  if (sameHex(from, hex) || sameHex(from, along)) return sameHex(from, hex);
  const off = Math.abs(bearing(from, hex) - bearing(from, along));
  return Math.min(off, 6 - off) <= CONE_SIDES;
}

/** The ship or creature in whose antimagic cone this one lies. A hull needs its minimum crew to keep one up. */
export function antimagicOn(battle: WayfarerBattle, ship: WayfarerShip): WayfarerShip | undefined {
  for (const other of battle.ships) {
    const { hull, crewNeeded } = other.design;
    if (hull.antimagicConeHexes === undefined || other === ship || other.out !== undefined) continue;
    if (other.crewCount < crewNeeded || hexesBetween(other, ship) > hull.antimagicConeHexes) continue;
    if (inCone(other.position, stepped(other.position, other.facing), ship.position)) return other;
  }
  return undefined;
}
