import { clamp } from '../../../core/numbers';
import type { SkyshipsContext } from '../../ship/context';
import { failsChecks, maneuverBonus } from '../../ship/handling';
import { refuseRam } from '../attacks/ram';
import { ALONGSIDE_FT, rangeFt, type SkyshipsBattle, type SkyshipsShip } from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import { holds } from '../holds';
import { neededFt, speedFt } from '../moves/motion';
import { lacksRun } from '../moves/requirements';

/** A bonus from which hooks beat a ram. */
const GREAT_PILOTING = 12;

export const against = (ship: SkyshipsShip, action: string, target: SkyshipsShip): SkyshipsCommand => ({
  ship: ship.key,
  action,
  target: target.key,
});

export const mayRam = (ship: SkyshipsShip, target: SkyshipsShip): boolean =>
  !failsChecks(ship) && !refuseRam(ship, target);

export function closeIn(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  stopFt: number,
  ctx: SkyshipsContext,
): SkyshipsCommand {
  const command = against(ship, 'close', target);
  if (stopFt > 0) command.distanceFt = Math.max(0, rangeFt(battle, ship, target) - stopFt);
  if (ship.heightFt !== target.heightFt && !battle.chasing) {
    const most = Math.floor(speedFt(battle, ship, ctx) / 2);
    command.climbFt = clamp(target.heightFt - ship.heightFt, -most, most);
  }
  return command;
}

export function getAway(battle: SkyshipsBattle, ship: SkyshipsShip, target: SkyshipsShip): SkyshipsCommand {
  if (holds(battle, 'grappled', target, ship)) return against(ship, 'fend-off', target);
  return against(ship, holds(battle, 'alongside', target, ship) ? 'break-away' : 'back-off', target);
}

/** Toward a ram or a grapple. After a ram it backs off at full speed, so as not to hand the enemy the next run. */
export function contactMove(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  boarding: boolean,
  fearsRecoil: boolean,
  ctx: SkyshipsContext,
): SkyshipsCommand {
  if (boarding && holds(battle, 'alongside', ship, target)) return against(ship, 'grapple', target);
  const hooks = boarding && (maneuverBonus(ship) >= GREAT_PILOTING || fearsRecoil);
  if (!hooks && lacksRun(battle, ship, target, ctx)) return against(ship, 'back-off', target);
  if (neededFt(battle, ship, target, hooks ? ALONGSIDE_FT : 0) > speedFt(battle, ship, ctx))
    return closeIn(battle, ship, target, 0, ctx);
  return against(ship, hooks ? 'come-alongside' : 'ram', target);
}
