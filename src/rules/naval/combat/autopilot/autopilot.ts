import { isHeld, linkOn, otherEnd } from '../../../core/encounter/links';
import { personalCommand } from '../../../core/people/personal-actions';
import type { NavalContext } from '../../data/catalog';
import type { NavalAmmunition } from '../../data/entry.shapes';
import { SQUARE_FT } from '../../data/terms';
import { canFire, type EngineKind } from '../../ship/engines';
import { isCrewless, isSinking, partBroken, saveBonus, whyUncontrolled } from '../../ship/stats';
import { mayBoard, readyBridge } from '../actions/boarding';
import { OWN_ATTACKS } from '../actions/own-attacks';
import { isClearAway } from '../actions/turn';
import { inRange } from '../attacks/shot';
import { freeHands, hasLoaded, isStanding, readyBroadside, readyEngines, shotsLeft } from '../batteries';
import type { NavalBattle, NavalShip } from '../battle';
import type { NavalCommand } from '../battle.shapes';
import { extinguishDc } from '../harm/fire';
import { arcsHolding, distance } from '../sailing/grid';
import { nearestEnemy } from '../sea';
import { chooseHelm } from './helm';
import { isTooFrailToRam, isWellPlaced, type Stance, stanceOf } from './stance';
import { chooseUpperHand } from './upper-hand';

/** A fire that needs more than this on the die is left to burn. */
const HOPELESS_ROLL = 18;

/** Fire for a ship that is not yet burning, and any special shot once the usual kind has run out. */
function specialShot(ship: NavalShip, kind: EngineKind, target: NavalShip): NavalAmmunition | undefined {
  for (const { entry } of ship.design.ammunition) {
    if (!entry.damage || !canFire(kind, entry) || shotsLeft(ship, kind, entry) === 0) continue;
    if (!target.onFire || shotsLeft(ship, kind, undefined) === 0) return entry;
  }
  return undefined;
}

/** The hull, but a ship that can no longer keep its distance first shoots away the enemy's helm and engines. */
function chooseAim(ship: NavalShip, target: NavalShip): 'helm' | 'weapon' | undefined {
  if (target.design.creature) return undefined;
  if (!partBroken(ship, 'helm') && (ship.oars > 0 || !partBroken(ship, 'rigging'))) return undefined;
  if (target.helm > 0) return 'helm';
  return target.design.engines.some((engine) => engine.cover !== 'port' && isStanding(target, engine))
    ? 'weapon'
    : undefined;
}

function chooseShot(battle: NavalBattle, ship: NavalShip, target: NavalShip): NavalCommand | undefined {
  const { kinds, engines } = ship.design;
  if (!hasLoaded(battle, ship)) return undefined;
  const rangeFt = distance(ship, target) * SQUARE_FT;
  const arcs = arcsHolding(ship, target);
  for (const kind of kinds) {
    if (kind.payload.length === 0 || !inRange(kind, rangeFt)) continue;
    const shot = specialShot(ship, kind, target);
    const shots = shotsLeft(ship, kind, shot);
    const ready = readyEngines(battle, ship, engines, kind, arcs, shots).length;
    if (ready === 0) continue;
    const aim = chooseAim(ship, target);
    const together =
      !aim &&
      ready > 1 &&
      !kind.entry.save &&
      !kind.natural &&
      readyBroadside(battle, ship, engines, kind, arcs, shots).length > 1;
    return {
      ship: ship.key,
      action: together ? 'broadside' : 'attack',
      target: target.key,
      weapon: kind.entry.id,
      ammunition: shot?.id,
      aim,
    };
  }
  return undefined;
}

/** A boarder grapples and boards. Any other ship cuts itself free. */
function chooseAtGrips(
  battle: NavalBattle,
  ship: NavalShip,
  { goal }: Stance,
  target: NavalShip,
): NavalCommand | undefined {
  if (ship.design.creature && goal !== 'flee') return undefined;
  const boarder = ship.tactics === 'board' && goal === 'close' && !target.design.creature;
  const able = !battle.turn.maneuvered && whyUncontrolled(ship) === undefined;
  const held = linkOn(battle, ship);
  const other = held && otherEnd(battle, held, ship);
  if (!held || !other)
    return boarder && able && distance(ship, target) === 1
      ? { ship: ship.key, action: 'grapple', target: target.key }
      : undefined;
  if (!boarder || other.side === ship.side || other.design.creature)
    return able ? { ship: ship.key, action: 'break-grapple', target: other.key } : undefined;
  if (!mayBoard(battle, ship, other, held) || linkOn(battle, other, 'boarding')) return undefined;
  return {
    ship: ship.key,
    action: 'board',
    target: other.key,
    weapon: readyBridge(battle, ship, ship.design.engines)?.key,
  };
}

/** A hand who is idle once the engines have fired helps a pilot who has somewhere to go. */
const wantsHelp = (battle: NavalBattle, ship: NavalShip, stance: Stance, target: NavalShip): boolean =>
  !ship.helped &&
  !battle.turn.helped &&
  freeHands(battle, ship) > 0 &&
  whyUncontrolled(ship) === undefined &&
  !isWellPlaced(stance, ship, target);

function chooseOnTurn(
  battle: NavalBattle,
  ship: NavalShip,
  stance: Stance,
  target: NavalShip,
  ctx: NavalContext,
): NavalCommand | undefined {
  const { turn } = battle;
  if (turn.fightingFire || isSinking(ship) || linkOn(battle, ship, 'boarding')) return undefined;
  if (stance.goal === 'flee' && !isHeld(battle, ship) && isClearAway(battle, ship))
    return { ship: ship.key, action: 'withdraw' };
  const shot = chooseShot(battle, ship, target);
  const worthFighting =
    ship.onFire && !turn.begun && !isCrewless(ship) && extinguishDc(ship) - saveBonus(ship) <= HOPELESS_ROLL;
  if (worthFighting && (!shot || ship.burns > 1)) return { ship: ship.key, action: 'extinguish' };
  const command = shot ?? chooseAtGrips(battle, ship, stance, target);
  if (command || turn.sailed || turn.pilotActed || ship.newPilot || isHeld(battle, ship)) return command;
  const holdsOff = stance.goal === 'close' && ship.tactics !== 'board' && isTooFrailToRam(ship, target);
  if (holdsOff) return undefined;
  return wantsHelp(battle, ship, stance, target)
    ? { ship: ship.key, action: 'help' }
    : chooseHelm(battle, ship, stance, target, ctx);
}

export function autopilot(battle: NavalBattle, ship: NavalShip, ctx: NavalContext): NavalCommand {
  const target = nearestEnemy(battle, ship);
  const command =
    target &&
    (battle.phase === 'turns' ? chooseOnTurn : chooseUpperHand)(battle, ship, stanceOf(ship, target), target, ctx);
  if (command) return command;
  if (battle.phase !== 'turns') return { ship: ship.key, action: 'upper-hand' };
  // People act last, since whoever is at the helm may need their action for it.
  const own = ship.design.characters.length > 0 ? personalCommand(OWN_ATTACKS, battle, ship, ctx) : undefined;
  return own ?? { ship: ship.key, action: 'end-turn' };
}
