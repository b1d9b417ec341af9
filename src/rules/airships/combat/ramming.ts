import { looseKey } from '../../core/ids';
import type { Ctx } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import type { Vessel } from '../piloting';
import type { Weapon } from '../ship';
import { rollShipDamage } from './gunnery';

/** Stands for the bare hull wherever a weapon is named. */
export const BARE_RAM = 'ram';

export const isBareRam = (name: string): boolean => looseKey(name) === BARE_RAM;

export const workingRams = ({ design, status }: Vessel): Weapon[] =>
  design.rams.filter(({ entry }) => !status.lostRams.includes(entry.id));

/** With no ram, the hull itself strikes. */
export function rollRamDamage(ram: Weapon | undefined, ctx: Ctx): number {
  const damage = ram ? rollShipDamage(ram, ctx) : ctx.dice.sum(1, 4, 'ram damage');
  ctx.trace?.add(ram ? HEADINGS.weapons : 'ram-choice', `${ram?.entry.name ?? 'The bare hull'} deals ${damage}.`);
  return damage;
}

export function rollRecoil(ram: Weapon | undefined, ctx: Ctx): number {
  if (ram) return 0;
  const damage = ctx.dice.sum(1, 4, 'damage to the rammer');
  ctx.trace?.add('ram-choice', `With no ram to take the blow, the rammer takes ${damage}.`);
  return damage;
}
