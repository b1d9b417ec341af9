import { bearing, facingToward, hexDistance, sameHex, stepped, turned } from '../../../core/geometry/hex';
import type { ConcordanceContext } from '../../data/catalog';
import { shotFrom } from '../harm/shots';
import type { MountedWeapon } from '../../ship/armament';
import { endVolley, volleyAt } from '../aftermath';
import type { ConcordanceBattle, ConcordanceShip, Stray } from '../battle';
import { CAPTURE_HEXES } from '../movement/distances';

function hits(
  battle: ConcordanceBattle,
  firer: ConcordanceShip,
  weapon: MountedWeapon,
  target: ConcordanceShip,
  ctx: ConcordanceContext,
): boolean {
  if (target === firer) {
    ctx.events?.add({
      ship: firer.key,
      kind: 'stray',
      rule: 'stray-shots',
      text: `${firer.name} has sailed into the path of its own stray shot.`,
    });
  }
  const shot = shotFrom(weapon);
  shot.name = `stray ${shot.name} shot`;
  shot.advantage = 'disadvantage';
  ctx.budget.spend(1);
  const volley = volleyAt(battle, firer, target);
  const hit = volley.fire(shot, ctx);
  endVolley(battle, target, volley, ctx);
  return hit;
}

/** A miss flies on from the end of its range, along with any others on the very same course. */
export function loose(
  ship: ConcordanceShip,
  { index, rangeHexes, facing: side }: MountedWeapon,
  target: ConcordanceShip,
): void {
  if (rangeHexes === 0) return;
  const facing = sameHex(ship, target) ? turned(ship.facing, side) : facingToward(ship, target);
  const { q, r } = stepped(ship, facing, rangeHexes);
  const last = ship.strays.at(-1);
  if (last?.rangeHexes === rangeHexes && last.facing === facing && last.q === q && last.r === r)
    last.weapons.push(index);
  else ship.strays.push({ q, r, facing, rangeHexes, weapons: [index] });
}

/** Each shot attacks the ships on its line, nearest first, until it hits one. */
function meet(
  battle: ConcordanceBattle,
  firer: ConcordanceShip,
  stray: Stray,
  ships: ConcordanceShip[],
  ctx: ConcordanceContext,
): void {
  ships.sort((a, b) => hexDistance(stray, a) - hexDistance(stray, b));
  stray.weapons = stray.weapons.filter((index) => {
    const weapon = firer.design.weapons[index];
    return weapon && !ships.some((ship) => ship.out === undefined && hits(battle, firer, weapon, ship, ctx));
  });
}

/** Gives whether any of the shots flies on. */
function fly(battle: ConcordanceBattle, firer: ConcordanceShip, stray: Stray, ctx: ConcordanceContext): boolean {
  const { facing, rangeHexes } = stray;
  const end = stepped(stray, facing, rangeHexes);
  let met: ConcordanceShip[] | undefined;
  let nearShip = false;
  for (const ship of battle.ships) {
    if (ship.out !== undefined) continue;
    const distance = hexDistance(stray, ship);
    if (distance > 0 && distance <= rangeHexes && bearing(stray, ship) === facing) (met ??= []).push(ship);
    nearShip ||= distance + rangeHexes <= CAPTURE_HEXES || hexDistance(end, ship) <= CAPTURE_HEXES;
  }
  if (met) meet(battle, firer, stray, met, ctx);
  stray.q = end.q;
  stray.r = end.r;
  return nearShip && stray.weapons.length > 0;
}

/** On the firer's turn each of its misses flies its range again. */
export function flyStrays(battle: ConcordanceBattle, firer: ConcordanceShip, ctx: ConcordanceContext): void {
  const { strays } = firer;
  if (strays.length === 0) return;
  ctx.budget.spend((strays.length * battle.ships.length) / 50);
  let kept = 0;
  for (const stray of strays) if (fly(battle, firer, stray, ctx)) strays[kept++] = stray;
  // Setting a length is slow even when it changes nothing.
  if (kept < strays.length) strays.length = kept;
}
