import { isEnemy, wantsToFlee } from '../../../core/encounter/battle';
import { clamp } from '../../../core/numbers';
import { extended } from '../../../core/objects';
import { hasDefenders } from '../../../core/people/vitals';
import type { SkyshipsContext } from '../../ship/context';
import type { SiegeEngine } from '../../ship/design';
import { failsChecks, maneuverBonus, SPEED_MODES } from '../../ship/handling';
import { engineAt } from '../../ship/state';
import { refuseAttacking } from '../actions/attack-step';
import { ALONGSIDE_FT, isReeling, nearestEnemy, rangeFt, type SkyshipsBattle, type SkyshipsShip } from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import { mayBoard } from '../deck-fight';
import { isReady } from '../firing';
import { holds, inDeckFight } from '../holds';
import { refuseBroadside } from '../moves/broadside';
import { refuseSwitch } from '../moves/chase';
import { isMatched, neededFt, pinnedBy, speedFt } from '../moves/motion';
import { MOVE_ACTIONS, refuseMoving } from '../moves/moves';
import { lacksRun } from '../moves/requirements';
import { bowsAreQuicker, gunneryWorth, hullDamageOf, isHulk, mayRam, ramWorth, wantsToBoard } from './appraisal';
import { attack } from './attacks';
import { chore, repost } from './chores';
import { against } from './command';

/** A bonus from which a broadside more likely helps than spoils, and from which hooks beat a ram. */
const GOOD_PILOTING = 6;
const GREAT_PILOTING = 12;

/** A ship strikes its colours when nobody is left, or when its hull is gone and it cannot outshoot the enemy. */
function isBeaten(ship: SkyshipsShip, enemy: SkyshipsShip): boolean {
  const { state, design } = ship;
  if (state.keptBack !== undefined && hasDefenders(ship)) return false;
  if (state.standing === 0 && design.body.crewMin > 0) return true;
  if (state.hp > 0 || !state.crippledHelm || state.keptBack !== undefined) return false;
  if (isHulk(enemy) && !enemy.state.crippledHelm) return false;
  return state.standing <= enemy.state.standing;
}

function closeIn(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  stopFt: number,
  ctx: SkyshipsContext,
): SkyshipsCommand {
  const command = against(ship, 'close', target);
  if (stopFt > 0) command.distanceFt = rangeFt(battle, ship, target) - stopFt;
  if (ship.heightFt !== target.heightFt && !battle.chasing) {
    const most = Math.floor(speedFt(battle, ship, ctx) / 2);
    command.climbFt = clamp(target.heightFt - ship.heightFt, -most, most);
  }
  return command;
}

function getAway(battle: SkyshipsBattle, ship: SkyshipsShip, target: SkyshipsShip): SkyshipsCommand {
  if (holds(battle, 'grappled', target, ship)) return against(ship, 'fend-off', target);
  return against(ship, holds(battle, 'alongside', target, ship) ? 'break-away' : 'back-off', target);
}

function chaseMove(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  fleeing: boolean,
  ctx: SkyshipsContext,
): SkyshipsCommand {
  const command = against(ship, fleeing ? 'back-off' : 'close', target);
  const outpaced = SPEED_MODES.indexOf(target.speedMode) > SPEED_MODES.indexOf(ship.speedMode);
  if ((fleeing || outpaced) && !refuseSwitch(battle, ship, ctx)) command.switchMode = true;
  return command;
}

function contactMove(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  boarding: boolean,
  ctx: SkyshipsContext,
): SkyshipsCommand {
  if (boarding && holds(battle, 'alongside', ship, target)) return against(ship, 'grapple', target);
  const hooks = boarding && (maneuverBonus(ship) >= GREAT_PILOTING || ramWorth(ship, target, ctx) < 0);
  if (!hooks && lacksRun(battle, ship, target, ctx))
    return extended(against(ship, 'back-off', target), { distanceFt: ALONGSIDE_FT });
  if (neededFt(battle, ship, target, hooks ? ALONGSIDE_FT : 0) > speedFt(battle, ship, ctx))
    return closeIn(battle, ship, target, 0, ctx);
  return against(ship, hooks ? 'come-alongside' : 'ram', target);
}

/** Keeps to the range at which the most telling engine, or else the bows, shoot well. */
function gunneryMove(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  ctx: SkyshipsContext,
): SkyshipsCommand {
  let best: SiegeEngine | undefined;
  let loaded = false;
  for (const engine of ship.design.engines) {
    const state = engineAt(ship.state, engine.index);
    if (state.hands > 0 && (!best || hullDamageOf(engine, target, ctx) > hullDamageOf(best, target, ctx)))
      best = engine;
    loaded ||= isReady(ship, engine);
  }
  const range = rangeFt(battle, ship, target);
  if (ship.state.spareHands > 0 && bowsAreQuicker(ship, target, ctx)) best = undefined;
  const bestFt = best?.normalFt ?? ship.design.crew.bowNormalFt;
  if (range > bestFt) return closeIn(battle, ship, target, bestFt, ctx);
  if (best && range <= best.minFt) return getAway(battle, ship, target);
  const steady = maneuverBonus(ship) >= GOOD_PILOTING && !failsChecks(ship) && !isHulk(target);
  if (loaded && steady && !refuseBroadside(battle, ship, target)) return against(ship, 'broadside', target);
  return against(ship, loaded || ship.state.spareHands > 0 ? 'hold' : 'evade', target);
}

function preferredMove(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  ctx: SkyshipsContext,
): SkyshipsCommand {
  const fleeing = wantsToFlee(ship, ship.state.hp);
  if (battle.chasing) return chaseMove(battle, ship, target, fleeing, ctx);
  if (fleeing) return getAway(battle, ship, target);
  if (!mayRam(ship, target) || isMatched(battle, ship, target)) return gunneryMove(battle, ship, target, ctx);
  if (holds(battle, 'grappled', target, ship)) return getAway(battle, ship, target);
  const boarding = wantsToBoard(ship, target);
  const rams =
    ship.tactics === 'ram' || (!isHulk(target) && ramWorth(ship, target, ctx) > gunneryWorth(ship, target, true, ctx));
  if (boarding || rams || (!isArmed(ship) && ship.state.spareHands === 0))
    return contactMove(battle, ship, target, boarding, ctx);
  return gunneryMove(battle, ship, target, ctx);
}

const isArmed = ({ state }: SkyshipsShip): boolean => state.engines.some(({ hands }) => hands > 0);

/** Units, heights and holds can bar the move that was wanted, and holding is always allowed. */
function move(battle: SkyshipsBattle, ship: SkyshipsShip, target: SkyshipsShip, ctx: SkyshipsContext): SkyshipsCommand {
  const command = preferredMove(battle, ship, target, ctx);
  const plain = ship.unit === undefined && target.unit === undefined && !battle.altitude && !ship.attacked;
  if (plain && battle.links.length === 0) return command;
  const wishes = [command, against(ship, 'fend-off', pinnedBy(battle, ship) ?? target)];
  return (
    wishes.find((wish) => !MOVE_ACTIONS[wish.action]?.refuse?.(battle, ship, wish, ctx)) ??
    against(ship, 'hold', target)
  );
}

/** The nearest enemy, unless it is a hulk and another can still fight. */
function chooseTarget(battle: SkyshipsBattle, ship: SkyshipsShip): SkyshipsShip | undefined {
  const nearest = nearestEnemy(battle, ship);
  if (!nearest || !isHulk(nearest) || wantsToFlee(ship, ship.state.hp)) return nearest;
  return (
    battle.ships.find((other) => isEnemy(ship, other) && !isHulk(other) && !inDeckFight(battle, ship, other)) ?? nearest
  );
}

export function autopilot(battle: SkyshipsBattle, ship: SkyshipsShip, ctx: SkyshipsContext): SkyshipsCommand {
  const target = chooseTarget(battle, ship);
  if (target && isBeaten(ship, target)) return { ship: ship.key, action: 'surrender' };
  let command = chore(battle, ship, ctx) ?? (target && repost(battle, ship, target, ctx));
  if (!command && target && !inDeckFight(battle, ship, target)) {
    const armed = !isReeling(ship) && !refuseAttacking(battle, ship);
    if (armed && !ship.move && mayBoard(battle, ship, target) && wantsToBoard(ship, target))
      command = against(ship, 'board', target);
    else if (!ship.move && !refuseMoving(battle, ship)) command = move(battle, ship, target, ctx);
    else if (armed) command = attack(battle, ship, target, ctx);
  }
  return command ?? { ship: ship.key, action: 'end-turn' };
}
