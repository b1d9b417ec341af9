import { isEnemy } from '../../../core/encounter/battle';
import { allyOf } from '../../../core/encounter/join';
import { isHeld, linkOn, otherEnd } from '../../../core/encounter/links';
import { bestOf } from '../../../core/numbers';
import { hasDefenders } from '../../../core/people/vitals';
import type { NavalContext } from '../../data/catalog';
import { hasHelm, isSinking, whyUncontrolled } from '../../ship/stats';
import { mayBoard, readyBridge } from '../actions/boarding';
import { isClearAway } from '../actions/turn';
import { freeHands, hasLoaded } from '../batteries';
import type { NavalBattle, NavalShip } from '../battle';
import type { NavalCommand } from '../battle.shapes';
import { distance } from '../sailing/grid';
import { nearestEnemy } from '../sea';
import { type Matchup, matchupOf } from './appraisal';
import { fireIsWorthFighting, ownAttack, relievePilot } from './crew';
import { chooseShot } from './gunnery';
import { chooseHelm } from './helm';
import { type Intent, intentOf, isTooFrailToRam } from './intent';
import { isWellPlaced } from './placing';
import { firepowerOf, isFiring } from './strategy';
import { chooseUpperHand } from './upper-hand';

/** How long a ship that cannot steer waits for something to come into its arcs. */
const ROUNDS_WITHOUT_REPLY = 12;

/** In squares, how far a veteran goes past a silent hulk for an enemy that still fights. */
const DETOUR = 20;

const isShooting = (battle: NavalBattle, ship: NavalShip): boolean =>
  ship.firedIn !== undefined && isFiring(battle, ship);

function targetFor(battle: NavalBattle, ship: NavalShip): NavalShip | undefined {
  const ordered = ship.stance?.target === undefined ? undefined : battle.ships[ship.stance.target];
  if (ordered && isEnemy(ship, ordered)) return ordered;
  const nearest = nearestEnemy(battle, ship);
  if (!nearest || battle.ships.length < 3 || ship.skill === 'green') return nearest;
  return (
    bestOf(battle.ships, (other) => {
      if (!isEnemy(ship, other) || isSinking(other)) return -Infinity;
      return -distance(ship, other) - (hasHelm(other) || isShooting(battle, other) ? 0 : DETOUR);
    }) ?? nearest
  );
}

/** The last ship of a side, once it is under fire and can neither steer nor reply, strikes to an enemy that takes prizes. */
function isBeaten(battle: NavalBattle, ship: NavalShip, target: NavalShip, matchup: Matchup): boolean {
  if (hasHelm(ship) && ship.crew * 2 >= ship.design.hull.crewMin) return false;
  if (target.design.creature ?? ship.design.creature) return false;
  if (ship.hull === ship.design.parts.hull.hp) return false;
  if (!battle.ships.some((other) => isEnemy(ship, other) && isShooting(battle, other))) return false;
  const cannotReply = battle.round - (ship.firedIn ?? 0) > ROUNDS_WITHOUT_REPLY;
  return (cannotReply || firepowerOf(ship, matchup) === 0) && !hasDefenders(ship) && !allyOf(battle, ship);
}

/** A boarder grapples and boards. Any other ship cuts itself free. */
function chooseAtGrips(
  battle: NavalBattle,
  ship: NavalShip,
  { goal }: Intent,
  target: NavalShip,
): NavalCommand | undefined {
  if (ship.design.creature && goal !== 'flee') return undefined;
  const held = linkOn(battle, ship);
  if (!held && goal !== 'board') return undefined;
  const able = !battle.turn.maneuvered && whyUncontrolled(ship) === undefined;
  if (!held)
    return able && distance(ship, target) === 1 ? { ship: ship.key, action: 'grapple', target: target.key } : undefined;
  // An enemy that has to cut itself free loses its move, and lies still for the next ram.
  if (goal === 'ram' && battle.turn.sailed && ship.skill !== 'green') return undefined;
  const other = otherEnd(battle, held, ship);
  if (goal !== 'board' || other.side === ship.side || other.design.creature)
    return able ? { ship: ship.key, action: 'break-grapple', target: other.key } : undefined;
  if (!mayBoard(battle, ship, other, held) || linkOn(battle, other, 'boarding')) return undefined;
  return {
    ship: ship.key,
    action: 'board',
    target: other.key,
    weapon: readyBridge(battle, ship, ship.design.engines)?.key,
  };
}

/** A hand who is idle once the engines have fired can help the pilot. */
const hasHelper = (battle: NavalBattle, ship: NavalShip): boolean =>
  !ship.helped && !battle.turn.helped && freeHands(battle, ship) > 0 && whyUncontrolled(ship) === undefined;

/** Engines that do not bear on the target may bear on another enemy. */
function shotAtAnother(battle: NavalBattle, ship: NavalShip, target: NavalShip, ctx: NavalContext) {
  for (const other of battle.ships) {
    if (other === target || !isEnemy(ship, other) || isSinking(other)) continue;
    const shot = chooseShot(battle, ship, other, matchupOf(ship, other, ctx), false, ctx);
    if (shot) return shot;
  }
  return undefined;
}

function chooseOnTurn(
  battle: NavalBattle,
  ship: NavalShip,
  target: NavalShip,
  ctx: NavalContext,
): NavalCommand | undefined {
  const { turn } = battle;
  if (turn.fightingFire || isSinking(ship) || linkOn(battle, ship, 'boarding')) return undefined;
  const matchup = matchupOf(ship, target, ctx);
  if (!turn.begun && isBeaten(battle, ship, target, matchup)) return { ship: ship.key, action: 'surrender' };
  const isVeteran = ship.skill !== 'green';
  const canSteer = whyUncontrolled(ship) === undefined;
  const maySail = !turn.sailed && !turn.pilotActed && !ship.newPilot && !isHeld(battle, ship);
  const isLoaded = hasLoaded(battle, ship);
  const mayClose = isVeteran && maySail && canSteer;
  const shot = isLoaded ? chooseShot(battle, ship, target, matchup, mayClose, ctx) : undefined;
  if (ship.onFire && !turn.begun && fireIsWorthFighting(ship, matchup, shot !== undefined))
    return { ship: ship.key, action: 'extinguish' };
  if (shot) return shot;

  const intent = intentOf(battle, ship, target, matchup);
  if (intent.goal === 'flee' && !isHeld(battle, ship) && isClearAway(battle, ship))
    return { ship: ship.key, action: 'withdraw' };
  const isSettled = isWellPlaced(intent, ship, target);
  let command = chooseAtGrips(battle, ship, intent, target);
  if (!command && maySail && !(intent.goal === 'ram' && isTooFrailToRam(ship, target)))
    command = chooseHelm(battle, ship, intent, target, ctx);
  // Help that no check uses this turn serves in the next contest for the upper hand.
  const needsHelp = !isSettled && (command ? command.action !== 'board' : isVeteran && turn.sailed);
  if (needsHelp && hasHelper(battle, ship)) return { ship: ship.key, action: 'help' };
  if (isVeteran && isLoaded)
    command ??=
      (mayClose ? chooseShot(battle, ship, target, matchup, false, ctx) : undefined) ??
      shotAtAnother(battle, ship, target, ctx);
  return command ?? (ship.design.characters.length > 0 ? relievePilot(battle, ship, isSettled, ctx) : undefined);
}

export function autopilot(battle: NavalBattle, ship: NavalShip, ctx: NavalContext): NavalCommand {
  const target = targetFor(battle, ship);
  if (battle.phase !== 'turns') {
    const intent = target && intentOf(battle, ship, target, matchupOf(ship, target, ctx));
    return (intent && chooseUpperHand(battle, ship, intent, target)) ?? { ship: ship.key, action: 'upper-hand' };
  }
  const command = target && chooseOnTurn(battle, ship, target, ctx);
  if (command) return command;
  // People act last, since whoever is at the helm may need their action for it.
  const own = ship.design.characters.length > 0 ? ownAttack(battle, ship, ctx) : undefined;
  return own ?? { ship: ship.key, action: 'end-turn' };
}
