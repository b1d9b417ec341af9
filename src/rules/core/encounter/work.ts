import type { Battle } from './battle';
import type { Combat } from './combat';

const WORK_PER_STEP = 3;
const WORK_PER_SHIP = 0.5;
const WORK_PER_WEAPON = 0.1;
export const WORK_PER_SHIP_COPIED = 40;

export const workToBuild = (weapons: number): number => 20 + 2 * weapons;

/** A ship's row in the state lists each of its weapons. */
export const linesToShow = (weapons: number): number => 4 + weapons;

/** What one command or automatic phase costs: it may look at every ship, and at every weapon of the best armed. */
export function workPerStepIn(combat: Combat, { ships }: Battle): number {
  let weapons = 0;
  for (const { design } of ships) weapons = Math.max(weapons, combat.weaponCount(design));
  return WORK_PER_STEP + WORK_PER_SHIP * ships.length + WORK_PER_WEAPON * weapons;
}
