import { isEnemy, wantsToFlee } from '../../../core/encounter/battle';
import { hasDefenders } from '../../../core/people/vitals';
import type { SkyshipsContext } from '../../ship/context';
import { skeletonOf } from '../../ship/crew';
import { isCrippled, SPEED_MODES } from '../../ship/handling';
import { refuseAttacking } from '../actions/attack-step';
import { isReeling, nearestEnemy, rangeFt, type SkyshipsBattle, type SkyshipsShip } from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import { mayBoard } from '../deck-fight';
import { holds, inDeckFight } from '../holds';
import { refuseSwitch } from '../moves/chase';
import { pinnedBy } from '../moves/motion';
import { MOVE_ACTIONS, refuseMoving } from '../moves/moves';
import { matchupOf, wantsToBoard } from './appraisal';
import { attack } from './attacks';
import { chore } from './chores';
import { against, closeIn, getAway, mayRam } from './command';
import { type Foe, foeOf } from './foe';
import { greenHandlers, greenMove } from './green';
import { planTurn, veteranMove } from './veteran';

/** A ship strikes its colours when nobody is left, or when its hull is gone and it cannot hope to outshoot the enemy. */
function isBeaten(ship: SkyshipsShip, foe: Foe): boolean {
  const { state, design } = ship;
  if (state.keptBack !== undefined && hasDefenders(ship)) return false;
  if (state.standing === 0 && design.body.crewMin > 0) return true;
  if (state.hp > 0 || !state.crippledHelm || state.keptBack !== undefined) return false;
  if (foe.isHulk && !foe.ship.state.crippledHelm) return false;
  const isGreen = ship.skill === 'green';
  const isThinned = state.standing <= design.crew.count / (isGreen ? 2 : 4);
  return state.standing <= foe.standing && (isThinned || (!foe.isHulk && isGreen));
}

/** A ship with no hands to shoot and no ram that tells has nothing to stay for. */
function isToothless(ship: SkyshipsShip, foe: Foe, ctx: SkyshipsContext): boolean {
  const { design, state } = ship;
  const { handlers } = design.spec.crew ?? {};
  if (design.body.monster || state.standing > (handlers ?? 0) || ship.tactics !== 'destroy') return false;
  if (design.spec.characters || design.engines.some(({ crew }) => crew === 0)) return false;
  return !mayRam(ship, foe.ship) || matchupOf(ship, foe, ctx).ram.dealt < 1;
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

/** Sailors change posts before the move and attacks, unless the ship's owner has fixed them. */
const mayRepost = (ship: SkyshipsShip): boolean =>
  !ship.attacked && ship.state.keptBack === undefined && ship.design.spec.crew?.handlers === undefined;

const canSail = (ship: SkyshipsShip): boolean =>
  !isCrippled(ship) &&
  ship.design.body.hasSails &&
  ship.state.cripplingPoints > 0 &&
  ship.state.sailors >= skeletonOf(ship.design.body.crewMin);

/** A change of posts if one is due, and otherwise the move. */
function postsOrMove(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  foe: Foe,
  ctx: SkyshipsContext,
): SkyshipsCommand | undefined {
  const { design, state } = ship;
  const target = foe.ship;
  const fleeing = wantsToFlee(ship, state.hp) || isToothless(ship, foe, ctx);
  const boarding = wantsToBoard(battle, ship, foe);
  const leads = !refuseMoving(battle, ship);
  const choosesPosts = mayRepost(ship) && canSail(ship);
  const hasOrders = battle.chasing || fleeing || boarding || ship.tactics === 'ram';
  const plans = ship.skill !== 'green' && !hasOrders && leads;
  const plan = plans ? planTurn(battle, ship, foe, choosesPosts, ctx) : undefined;
  if (mayRepost(ship) && !design.body.monster) {
    const running = battle.chasing || fleeing ? design.body.crewMin : undefined;
    const handlers = choosesPosts ? (plan?.handlers ?? running ?? greenHandlers(battle, ship, foe, boarding, ctx)) : 0;
    if (Math.min(handlers, state.sailors - state.handsHindered) !== state.handlers && handlers !== state.handlersWanted)
      return { ship: ship.key, action: 'assign-crew', handlers };
  }
  if (!leads || inDeckFight(battle, ship, target)) return undefined;
  if (boarding && mayBoard(battle, ship, target) && !refuseAttacking(battle, ship) && !ship.attacked)
    return against(ship, 'board', target);
  if (battle.chasing) return chaseMove(battle, ship, target, fleeing, ctx);
  if (fleeing || holds(battle, 'grappled', target, ship))
    return legal(battle, ship, getAway(battle, ship, target), target, ctx);
  if (boarding && design.body.monster) return legal(battle, ship, closeIn(battle, ship, target, 0, ctx), target, ctx);
  const wish = plan ? veteranMove(battle, ship, foe, plan, ctx) : greenMove(battle, ship, foe, boarding, ctx);
  return legal(battle, ship, wish, target, ctx);
}

/** Units, heights and holds can bar the move that was wanted, and holding is always allowed. */
function legal(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  wish: SkyshipsCommand,
  target: SkyshipsShip,
  ctx: SkyshipsContext,
): SkyshipsCommand {
  const plain = ship.unit === undefined && target.unit === undefined && !battle.altitude && !ship.attacked;
  if (plain && battle.links.length === 0) return wish;
  const wishes = [wish, against(ship, 'fend-off', pinnedBy(battle, ship) ?? target)];
  return (
    wishes.find((one) => !MOVE_ACTIONS[one.action]?.refuse?.(battle, ship, one, ctx)) ?? against(ship, 'hold', target)
  );
}

/** A hulk's archers still shoot, so it is left for another enemy only if that is in bowshot too, or neither is. */
function betterThanHulk(battle: SkyshipsBattle, ship: SkyshipsShip, hulk: SkyshipsShip): SkyshipsShip | undefined {
  const { bowLongFt } = ship.design.crew;
  const isAtHand = hulk.state.standing > 0 && rangeFt(battle, ship, hulk) <= bowLongFt;
  return battle.ships.find(
    (other) =>
      isEnemy(ship, other) &&
      !isCrippled(other) &&
      !inDeckFight(battle, ship, other) &&
      (!isAtHand || rangeFt(battle, ship, other) <= bowLongFt),
  );
}

/** The one that an admiral names, or else the nearest enemy, unless that is a hulk. */
function chooseTarget(battle: SkyshipsBattle, ship: SkyshipsShip): SkyshipsShip | undefined {
  const ordered = ship.stance?.target === undefined ? undefined : battle.ships[ship.stance.target];
  if (ordered && isEnemy(ship, ordered)) return ordered;
  const nearest = nearestEnemy(battle, ship);
  if (!nearest || !isCrippled(nearest) || wantsToFlee(ship, ship.state.hp)) return nearest;
  return betterThanHulk(battle, ship, nearest) ?? nearest;
}

function choose(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  foe: Foe,
  ctx: SkyshipsContext,
): SkyshipsCommand | undefined {
  if (isBeaten(ship, foe)) return { ship: ship.key, action: 'surrender' };
  const personal = chore(battle, ship, foe, ctx);
  if (personal || isReeling(ship)) return personal;
  const first = ship.move ? undefined : postsOrMove(battle, ship, foe, ctx);
  if (first || inDeckFight(battle, ship, foe.ship) || refuseAttacking(battle, ship)) return first;
  return attack(battle, ship, foe, ctx);
}

export function autopilot(battle: SkyshipsBattle, ship: SkyshipsShip, ctx: SkyshipsContext): SkyshipsCommand {
  const target = chooseTarget(battle, ship);
  return (target && choose(battle, ship, foeOf(ship, target, ctx), ctx)) ?? { ship: ship.key, action: 'end-turn' };
}
