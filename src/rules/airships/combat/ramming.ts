import { meanOf } from '../../core/dice/expression';
import { looseKey } from '../../core/ids';
import { bestOf, sumOf } from '../../core/numbers';
import type { AirshipsContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import type { Weapon } from '../ship/build';
import type { AirshipsShipState } from '../ship/state';
import { rollShipDamage } from './gunnery';

/** Stands for the bare hull wherever a weapon is named. */
export const BARE_RAM = 'ram';

export const isBareRam = (name: string): boolean => looseKey(name) === BARE_RAM;

export const workingRams = ({ design, status }: AirshipsShipState): Weapon[] =>
  design.rams.filter(({ entry }) => !status.lostRams.includes(entry.id));

export const meanDamage = (weapon: Weapon): number => sumOf(weapon.damage, meanOf);

/** A ram that locks would stop the ship from ramming again, so only one that does not counts as a weapon. */
export const batteringRam = (ship: AirshipsShipState): Weapon | undefined =>
  bestOf(workingRams(ship), (ram) => (ram.entry.locksUntil ? -Infinity : meanDamage(ram)));

export const grapplingRam = (ship: AirshipsShipState): Weapon | undefined =>
  workingRams(ship).find(({ entry }) => entry.locksUntil === 'rammer-gains-distance');

export const hardestRam = (ship: AirshipsShipState): Weapon | undefined =>
  bestOf(workingRams(ship), (ram) => meanDamage(ram) || -Infinity);

/** With no ram, the hull itself strikes. */
export function rollRamDamage(ram: Weapon | undefined, ctx: AirshipsContext): number {
  const damage = ram ? rollShipDamage(ram, ctx) : ctx.dice.sum(1, 4, 'ram damage');
  ctx.trace?.add(ram ? HEADINGS.weapons : 'ram-choice', `${ram?.entry.name ?? 'The bare hull'} deals ${damage}.`);
  return damage;
}

export function rollRecoil(ram: Weapon | undefined, ctx: AirshipsContext): number {
  if (ram) return 0;
  const damage = ctx.dice.sum(1, 4, 'damage to the rammer');
  ctx.trace?.add('ram-choice', `With no ram to take the blow, the rammer takes ${damage}.`);
  return damage;
}
