import { bearing, hexDistance, stepped } from '../../core/geometry/hex';
import type { Ctx } from '../catalog';
import { volleyAtHull } from '../harm/shots';
import type { Mounted } from '../ship/armament';
import { carryOut, strikeAt } from './aftermath';
import type { Fight, Fighter, Stray } from './battle';
import { CAPTURE_HEXES } from './distances';
import { armorClass } from './teams';

function hits(
  battle: Fight,
  firer: Fighter,
  { entry, attackBonus, damage }: Mounted,
  target: Fighter,
  ctx: Ctx,
): boolean {
  const shot = {
    name: `stray ${entry.name} shot`,
    bonus: attackBonus,
    damage,
    advantage: 'disadvantage' as const,
    scoresCriticals: true,
    missed: false,
  };
  const strike = strikeAt(target, 1);
  carryOut(battle, target, strike, volleyAtHull(firer, strike, [shot], armorClass(battle, target)), ctx);
  return !shot.missed;
}

/** Gives whether the shot flies on. */
function fly(battle: Fight, firer: Fighter, stray: Stray, weapon: Mounted, ctx: Ctx): boolean {
  const end = stepped(stray, stray.facing, weapon.rangeHexes);
  let met: Fighter[] | undefined;
  let nearShip = false;
  for (const ship of battle.ships) {
    if (ship.out !== undefined) continue;
    const distance = hexDistance(stray, ship);
    if (distance > 0 && distance <= weapon.rangeHexes && bearing(stray, ship) === stray.facing) (met ??= []).push(ship);
    nearShip ||= hexDistance(end, ship) <= CAPTURE_HEXES;
  }
  if (
    met
      ?.sort((a, b) => hexDistance(stray, a) - hexDistance(stray, b))
      .some((ship) => hits(battle, firer, weapon, ship, ctx))
  )
    return false;
  stray.q = end.q;
  stray.r = end.r;
  return nearShip;
}

/** On the firer's turn each of its misses flies its range again. */
export function flyStrays(battle: Fight, firer: Fighter, ctx: Ctx): void {
  const { strays, design } = firer;
  if (strays.length === 0) return;
  ctx.budget.spend((strays.length * battle.ships.length) / 50);
  let kept = 0;
  for (const stray of strays) {
    const weapon = design.weapons[stray.weapon];
    if (weapon && fly(battle, firer, stray, weapon, ctx)) strays[kept++] = stray;
  }
  strays.length = kept;
}
