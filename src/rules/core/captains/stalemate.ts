import type { Context } from '../context';
import { type Battle, unattended } from '../encounter/battle';
import type { Combat } from '../encounter/combat';
import { sumOf } from '../numbers';

const ROUNDS_BETWEEN_LOOKS = 10;
export const ROUNDS_TO_STALEMATE = 30;

/** Only whether it shrinks matters, so any measure will do. */
function gapIn(combat: Combat, battle: Battle, ctx: Context): number {
  const { grid } = combat;
  if (!grid) return sumOf(combat.view(battle, ctx).ranges ?? [], ({ rangeFt = 0 }) => rangeFt);
  const places = battle.ships.map((ship): number[] => Object.values(grid.poseOf(ship).position));
  const extent = (axis: number) =>
    Math.max(...places.map((place) => place[axis] ?? 0)) - Math.min(...places.map((place) => place[axis] ?? 0));
  return extent(0) + extent(1);
}

/** With nobody at the table, a battle in which nobody gets weaker or nearer for long is a draw. Call it as a round begins. */
export function endStalemate(combat: Combat, battle: Battle, ctx: Context): void {
  const { round, lows } = battle;
  if (round % ROUNDS_BETWEEN_LOOKS !== 0 || battle.outcome || !unattended(battle)) return;
  const fighting = battle.ships.filter((ship) => ship.out === undefined);
  const strength = sumOf(fighting, (ship) => {
    const { hp = 0, crew = 0 } = combat.strengthOf(ship);
    return hp + crew + (combat.fitnessOf?.(ship) ?? 1);
  });
  const gap = gapIn(combat, battle, ctx);
  if (!lows || strength < lows.strength || gap < lows.gap) {
    battle.lows = {
      round,
      strength: Math.min(strength, lows?.strength ?? strength),
      gap: Math.min(gap, lows?.gap ?? gap),
    };
  } else if (round - lows.round >= ROUNDS_TO_STALEMATE) battle.outcome = { reason: 'stalemate' };
}
