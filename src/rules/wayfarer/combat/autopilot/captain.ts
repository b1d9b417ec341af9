import { isEnemy, wantsToFlee } from '../../../core/encounter/battle';
import { facingToward, type Hex, stepped, turnsBetween } from '../../../core/geometry/hex';
import type { WayfarerContext } from '../../data/context';
import { HEX_FT } from '../../data/units';
import { Course, speedLeft } from '../actions/course';
import { canEscape } from '../actions/movement';
import { approach } from '../actions/ramming';
import type { PathStep, WayfarerCommand } from '../battle.shapes';
import { isTooHeavyFor, needsRun, recoilOf, RUN_HEXES } from '../hits/weapon-attack';
import { effectChoices } from '../model/blow';
import type { Arm } from '../model/design';
import { handsOnDeck } from '../model/hands';
import { armOf, type Gun, isPiloted, pilotOf, seated, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { hexesBetween } from '../model/space';
import { has } from '../model/statuses';
import { slotsFrom } from '../spells/slots';
import { castSpell } from './caster';
import { beforeAttack, chore, ifAllowed, order } from './chores';
import { fireAt, needsToTurn, serveGuns } from './gunner';

/** Even a weapon whose mean is under the threshold gets a little through. */
const LEAST_SHARE = 0.1;

/** The nearest enemy, and of equals the most damaged. */
function quarryOf(battle: WayfarerBattle, ship: WayfarerShip): WayfarerShip | undefined {
  let quarry: WayfarerShip | undefined;
  let least = Infinity;
  for (const other of battle.ships) {
    if (!isEnemy(ship, other)) continue;
    const score = hexesBetween(ship, other) + other.hp / (other.maxHp + 1);
    if (score >= least) continue;
    quarry = other;
    least = score;
  }
  return quarry;
}

/** What a weapon can be expected to do to the target in a round: 0 if the ship cannot use it. */
function worthOf(ship: WayfarerShip, gun: Gun, target: WayfarerShip): number {
  const arm = armOf(ship, gun);
  const { entry, meanDamage, kind } = arm;
  const crewed = arm.crew <= ship.spareCrew + ship.downed || (kind === 'siege' && ship.statues > 0);
  const empty = gun.shots === 0 && !gun.loaded && !ship.stocks.some((left) => left > 0);
  if (gun.ruined || !crewed || empty || isTooHeavyFor(ship, arm, target)) return 0;
  const through = Math.max(meanDamage * LEAST_SHARE, meanDamage - (entry.ignoresThreshold ? 0 : target.threshold));
  return kind === 'siege' && !entry.selfLoading ? through / 2 : through;
}

/** How the ship means to fight: with a melee weapon, or from a band of distances. */
interface Stance {
  melee: Arm | undefined;
  armed: boolean;
  nearest: number;
  farthest: number;
}

const nearestFor = ({ minFt }: Arm): number => Math.floor(minFt / HEX_FT) + 1;

function stanceOf(ship: WayfarerShip, target: WayfarerShip, ctx: WayfarerContext): Stance {
  let main: Arm | undefined;
  let melee: Arm | undefined;
  let mainWorth = 0;
  let gunsWorth = 0;
  let meleeWorth = 0;
  for (const gun of ship.guns) {
    const arm = armOf(ship, gun);
    const worth = worthOf(ship, gun, target);
    if (arm.kind === 'siege') {
      gunsWorth += worth;
      if (worth > mainWorth) main = arm;
      mainWorth = Math.max(mainWorth, worth);
    } else if (worth > meleeWorth && canCharge(ship, arm, target, ctx)) {
      melee = arm;
      meleeWorth = worth;
    }
  }
  // A run takes about every second turn to line up.
  if (ship.tactics !== 'ram' && meleeWorth / 2 <= gunsWorth) melee = undefined;
  const nearest = main ? Math.max(nearestFor(main), main.broadside ? 1 : 0) : 0;
  let farthest = main ? Math.floor(main.normalFt / HEX_FT) : Infinity;
  for (const gun of ship.guns) {
    const { kind, normalFt } = armOf(ship, gun);
    const reach = Math.floor(normalFt / HEX_FT);
    if (kind === 'siege' && reach >= nearest && reach < farthest && worthOf(ship, gun, target) > 0) farthest = reach;
  }
  return { melee, armed: main !== undefined || melee !== undefined, nearest, farthest: Math.max(nearest, farthest) };
}

const canCharge = (ship: WayfarerShip, arm: Arm, target: WayfarerShip, ctx: WayfarerContext): boolean =>
  !needsRun(arm) ||
  (ship.speed >= RUN_HEXES && (arm.kind !== 'ram' || recoilOf(ship, target, ctx) - ship.threshold < ship.hp));

const moveAlong = (ship: WayfarerShip, path: PathStep[]): WayfarerCommand | undefined =>
  path.length > 0 ? { ship: ship.key, action: 'move', path } : undefined;

const mayMove = (ship: WayfarerShip): boolean =>
  ship.turn.speedSpent + ship.turn.freeTurnsSpent === 0 && speedLeft(ship) > 0 && isPiloted(ship);

function keepDistance(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  target: WayfarerShip,
  nearest: number,
  farthest: number,
): WayfarerCommand | undefined {
  const hexes = hexesBetween(ship, target);
  if ((hexes >= nearest && hexes <= farthest) || !mayMove(ship)) return undefined;
  return moveAlong(ship, new Course(battle, ship).keepRange(target.position, nearest, farthest).path);
}

const isRunning = ({ driftHexes, speed, facing, position }: WayfarerShip, from: WayfarerShip): boolean =>
  speed > 0 && driftHexes >= speed && Math.abs(turnsBetween(facing, facingToward(from.position, position))) <= 1;

/** The hex astern of a running ship from which its own next move opens the distance for a run. */
const wakeOf = ({ position, facing, driftHexes }: WayfarerShip): Hex =>
  stepped(position, facing, -Math.max(0, RUN_HEXES - driftHexes));

/** Blades and claws that seldom pass the threshold do more by striking the deck. */
const goesForCrew = ({ kind, meanDamage }: Arm, target: WayfarerShip): boolean =>
  kind !== 'ram' &&
  meanDamage < target.threshold &&
  handsOnDeck(target) > 0 &&
  !target.design.statBlock &&
  !target.design.hull.selfSufficient;

/** Attacks if the run fits in this turn, and else flies to where the run will start. */
function charge(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  arm: Arm,
  target: WayfarerShip,
  ctx: WayfarerContext,
): WayfarerCommand | undefined {
  if (ship.turn.helmActed || ship.turn.speedSpent + ship.turn.freeTurnsSpent > 0) return undefined;
  const path = approach(battle, ship, arm, target);
  const option = arm.kind === 'ram' && effectChoices(arm.blow).includes('no-grapple') ? 'no-grapple' : undefined;
  const action = arm.kind === 'ram' ? 'ramming' : 'shearing-or-claws';
  const aim = goesForCrew(arm, target) ? 'crew' : undefined;
  const attack = ifAllowed(
    battle,
    ship,
    { ship: ship.key, action, weapon: arm.key, target: target.key, path, option, aim },
    ctx,
  );
  if (attack) return beforeAttack(battle, ship, pilotOf(ship).key, ctx) ?? attack;
  if (!mayMove(ship)) return undefined;
  const course = new Course(battle, ship);
  if (!needsRun(arm)) course.follow(path);
  else if (isRunning(target, ship)) course.keepRange(wakeOf(target), 0, 0);
  else course.follow(path.slice(0, -RUN_HEXES));
  return moveAlong(ship, course.path);
}

function steer(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  target: WayfarerShip,
  ctx: WayfarerContext,
): WayfarerCommand | undefined {
  if (
    ship.turn.speedSpent > 0 &&
    ship.tactics !== 'board' &&
    !ship.design.hull.lightWeaponsPerSide &&
    !canEscape(battle, ship)
  )
    return undefined;
  const { melee, armed, nearest, farthest } = stanceOf(ship, target, ctx);
  const disarmed = !armed && ship.guns.length > 0 && ship.tactics !== 'board';
  if (disarmed || wantsToFlee(ship, ship.hp)) {
    return canEscape(battle, ship) ? order(ship, 'flee') : keepDistance(battle, ship, target, Infinity, Infinity);
  }
  if (ship.tactics === 'board' && !ship.design.statBlock) {
    return (
      ifAllowed(battle, ship, order(ship, 'board', undefined, target.key), ctx) ??
      fireAt(battle, ship, target, ctx) ??
      keepDistance(battle, ship, target, 0, 0)
    );
  }
  if (melee) return fireAt(battle, ship, target, ctx) ?? charge(battle, ship, melee, target, ctx);
  const turn = needsToTurn(ship, target)
    ? ifAllowed(battle, ship, { ship: ship.key, action: 'move', path: ['right'] }, ctx)
    : undefined;
  return keepDistance(battle, ship, target, nearest, farthest) ?? turn;
}

/** A pilot with nothing else to do spends slots on cover against weapons that are about to fire. */
function dodge(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  target: WayfarerShip | undefined,
  ctx: WayfarerContext,
): WayfarerCommand | undefined {
  if (
    !target ||
    ship.turn.helmActed ||
    slotsFrom(seated(ship), 2) < 2 ||
    ship.design.drive.helm?.entry.stuntPayment !== 'slots'
  )
    return undefined;
  const threatened = hexesBetween(ship, target) <= target.design.reachHexes && target.guns.some(({ loaded }) => loaded);
  return threatened ? ifAllowed(battle, ship, order(ship, 'barrel-roll'), ctx) : undefined;
}

function secondWind(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): WayfarerCommand | undefined {
  if (has(ship, 'hasted') && !ship.turn.hastened) return order(ship, 'hasten');
  return ship.turn.routine && ship.design.hull.actionIds
    ? ifAllowed(battle, ship, order(ship, 'phase'), ctx)
    : undefined;
}

/** Sees to damage, takes up position, fires, serves the guns and ends the turn, one command at a time. */
export function autopilot(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): WayfarerCommand {
  const target = quarryOf(battle, ship);
  const command =
    chore(battle, ship, ctx) ??
    (target &&
      (castSpell(battle, ship, target, ctx) ??
        steer(battle, ship, target, ctx) ??
        fireAt(battle, ship, target, ctx))) ??
    serveGuns(ship, ctx) ??
    secondWind(battle, ship, ctx) ??
    dodge(battle, ship, target, ctx);
  return command ?? order(ship, 'end-turn');
}
