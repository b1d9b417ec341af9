import { facingToward, type Hex, sidesOff, stepped, turned, turnsBetween } from '../../../core/geometry/hex';
import { type Route, routeTo, stepsOf } from '../../../core/geometry/hex-routes';
import { memoized } from '../../../core/objects';
import { RUN_HEXES } from '../../data/units';
import { Course, runAt, speedLeft, stepsIn } from '../actions/course';
import { shotObstacle } from '../actions/guns';
import { canEscape } from '../actions/movement';
import { approach } from '../actions/ramming';
import type { PathStep, WayfarerCommand } from '../battle.shapes';
import { needsRun } from '../hits/weapon-attack';
import { effectChoices } from '../model/blow';
import { armOf, isPiloted, pilotOf, type WayfarerShip } from '../model/ship';
import { beforeAttack } from './chores';
import type { Duel } from './duel';
import { knownFigures } from './estimate';
import type { ArmWorth } from './worth';

/** How much the enemy's fire counts against the ship's own in the choice of a distance. Below 1, so that equals close. */
const CAUTION = 0.5;
/** What it is worth to be at a good distance already, rather than within a move of one. */
const READINESS = 0.3;
/** A weapon with less than this share of the ship's fire is not worth moving for. */
const WORTH_A_MOVE = 0.25;
/** Coming about takes this much of a move. */
const HEXES_TO_TURN = 3;
/** Two rammers would circle for ever, so each stands its ground once in this many rounds. */
const PATIENCE = { green: 2, veteran: 3 };

const mayMove = (ship: WayfarerShip): boolean => speedLeft(ship) > 0 && isPiloted(ship);

const hasMoved = ({ turn }: WayfarerShip): boolean => turn.speedSpent + turn.freeTurnsSpent > 0;

const moveAlong = ({ key }: WayfarerShip, path: PathStep[]): WayfarerCommand | undefined =>
  path.length > 0 ? { ship: key, action: 'move', path } : undefined;

function keepDistance({ battle, ship, target, hexes }: Duel, wanted: number): WayfarerCommand | undefined {
  if (hexes === wanted || !mayMove(ship)) return undefined;
  return moveAlong(ship, new Course(battle, ship).keepRange(target.position, wanted, wanted).path);
}

/** The distances at which a weapon begins or ceases to tell. */
const edgesOf = memoized((worths: readonly ArmWorth[]) => [
  ...new Set(worths.flatMap(({ nearest, normal, farthest }) => [nearest, normal, farthest])),
]);

/** The distance with the best balance of fire: for the volley that is loaded, or else for the rounds to come. */
function bestDistance(duel: Duel, forVolley: boolean): number {
  const { ship, own, hexes: now, foe, isGreen } = duel;
  const range = ship.stance?.range;
  const theirs = isGreen || range ? undefined : duel.theirs;
  const slack = forVolley || !theirs ? 0 : Math.max(0, ship.speed - HEXES_TO_TURN);
  const caution = (CAUTION * (forVolley ? READINESS : 1) * foe.hp) / knownFigures(ship.design).hp;
  let best = now;
  let bestScore = -Infinity;
  const weigh = (hexes: number) => {
    const here = own.worthAt(hexes, 0, forVolley);
    let score = slack > 0 ? READINESS * here + own.worthAt(hexes, slack) : here;
    if (score === 0) return;
    if (range) score *= range === 'far' ? 1 + hexes : 1 / (1 + hexes);
    if (theirs) score -= caution * theirs.worthAt(hexes, theirs.speed);
    score -= Math.abs(hexes - now) / 1000;
    if (score <= bestScore) return;
    best = hexes;
    bestScore = score;
  };
  weigh(now);
  for (const edge of edgesOf(own.worths)) weigh(edge);
  if (theirs && !duel.isBlind) for (const edge of edgesOf(theirs.worths)) weigh(edge + theirs.speed + 1);
  return best;
}

const lastChoices = memoized((_worths: readonly ArmWorth[]) => ({ grounds: [] as unknown[], hexes: 0 }));

/** The best distance for the rounds to come. It is asked for after each command, and seldom on new grounds. */
function standingDistance(duel: Duel): number {
  const { ship, own, theirs, hexes, isGreen, isBlind } = duel;
  const grounds = [own.usable, theirs.usable, own.speed, theirs.speed, hexes, isGreen, isBlind, ship.stance?.range];
  const last = lastChoices(own.worths);
  if (grounds.some((ground, at) => ground !== last.grounds[at])) {
    last.grounds = grounds;
    last.hexes = bestDistance(duel, false);
  }
  return last.hexes;
}

/** Brings the loaded weapons to their best distance. */
export function takeUpPosition(duel: Duel): WayfarerCommand | undefined {
  const { ship, own, hexes } = duel;
  if (hasMoved(ship)) return undefined;
  const isMisplaced = ship.guns.some((gun) => {
    if (!gun.loaded || gun.acted) return false;
    const { nearest, normal, plain } = own.of(gun);
    if (hexes >= nearest && hexes <= normal && !ship.stance?.range) return false;
    return plain >= WORTH_A_MOVE * own.firepower(true);
  });
  return isMisplaced && duel.plan === 'shoot' ? keepDistance(duel, bestDistance(duel, true)) : undefined;
}

/** Turns a loaded broadside to the enemy when none bears. */
export function bringToBear(duel: Duel): WayfarerCommand | undefined {
  const { ship, target } = duel;
  if (!ship.design.hull.lightWeaponsPerSide || duel.plan !== 'shoot') return undefined;
  const gun = ship.guns.find(
    (one) =>
      one.loaded && !one.acted && shotObstacle(ship, one, armOf(ship, one), target, true)?.rule === 'clipper-sides',
  );
  if (!gun || duel.hexes === 0) return undefined;
  const isAhead = Math.abs(sidesOff(ship.position, ship.facing, target.position)) <= 1.5;
  const step = isAhead === (armOf(ship, gun).broadside === 'port') ? 'right' : 'left';
  return duel.ifAllowed({ ship: ship.key, action: 'move', path: [step] });
}

/** Attacks with the ram, blades or claws if the run fits in this turn. A veteran does so even with a gunship. */
export function charge(duel: Duel): WayfarerCommand | undefined {
  const { battle, ship, target, melee, foe } = duel;
  if (!melee || ship.turn.helmActed || duel.hexes > speedLeft(ship) || duel.plan === 'flee') return undefined;
  if (duel.plan === 'shoot' && (duel.isGreen || ship.stance?.range === 'far')) return undefined;
  const { arm } = melee;
  const isRam = arm.kind === 'ram';
  const letsGo = isRam && duel.plan !== 'board' && effectChoices(arm.blow).includes('no-grapple');
  const told = isRam ? undefined : ship.stance?.aim;
  const aim =
    told === 'rigging' ? told : (told ? told === 'crew' && foe.hasOpenDeck : melee.atCrew) ? 'crew' : undefined;
  const attack: WayfarerCommand = {
    ship: ship.key,
    action: isRam ? 'ramming' : 'shearing-or-claws',
    weapon: arm.key,
    target: target.key,
    path: approach(battle, ship, arm, target),
    option: letsGo ? 'no-grapple' : undefined,
    aim,
  };
  const allowed = duel.ifAllowed(attack) ?? (aim && duel.ifAllowed({ ...attack, aim: undefined }));
  return allowed && (beforeAttack(duel, pilotOf(ship).key, isRam) ?? allowed);
}

const facesRammer = ({ theirs }: Duel): boolean =>
  theirs.firepower() > 1.5 * theirs.firepower(true) && theirs.worths.some(({ arm }) => needsRun(arm));

/** A veteran who is behind leaves it to the enemy to take the risk. */
function isPatient({ battle, ship, target, isGreen, isBlind }: Duel): boolean {
  if (!isGreen && !isBlind && ship.hp / ship.maxHp < target.hp / target.maxHp) return true;
  return (battle.round + ship.index) % PATIENCE[isGreen ? 'green' : 'veteran'] > 0;
}

/** The way to a hex from which the next turn's run can start, and which the enemy's own run cannot reach. */
function runUp(duel: Duel, wary: boolean): PathStep[] {
  const { ship, target, own, theirs } = duel;
  const from = { q: ship.position.q, r: ship.position.r, facing: ship.facing };
  let best: Route | undefined;
  let bestScore = -Infinity;
  for (const hexes of [RUN_HEXES, Math.min(ship.speed, 2 * RUN_HEXES - 1), ship.speed]) {
    const fire = own.worthAt(hexes, 0) / (own.firepower() || 1);
    for (let facing = 0; facing < 6; facing++) {
      const route = routeTo(from, stepped(target.position, facing, -hexes), stepsIn, facing);
      const isExposed = wary && hexes + Math.abs(turnsBetween(target.facing, turned(facing, 3))) <= theirs.speed;
      const score = fire - Math.max(0, route.cost - speedLeft(ship)) - (isExposed ? 2 : 0) - (route.cost + hexes) / 100;
      if (score <= bestScore) continue;
      best = route;
      bestScore = score;
    }
  }
  return best ? stepsOf(ship.facing, best) : [];
}

function prepareCharge(duel: Duel): WayfarerCommand | undefined {
  const { battle, ship, target, hexes } = duel;
  if (duel.melee?.arm.kind === 'claws') return keepDistance(duel, 0);
  const hasStruck = ship.guns.some((gun) => gun.acted && armOf(ship, gun) === duel.melee?.arm);
  if (hasMoved(ship) && !hasStruck) return undefined;
  const { position, facing, driftHexes } = target;
  const isRunning =
    hexes > 0 && driftHexes > 1 && Math.abs(turnsBetween(facing, facingToward(ship.position, position))) <= 1;
  const course = new Course(battle, ship);
  // From astern of a running ship, its own next move opens the distance for a run.
  if (isRunning)
    return moveAlong(
      ship,
      course.keepRange(stepped(position, facing, -Math.max(0, RUN_HEXES - driftHexes)), 0, 0).path,
    );
  const isInReach = (hex: Hex) => runAt(target, hex).length <= duel.theirs.speed;
  const isMatched = facesRammer(duel);
  const wary = isMatched && isPatient(duel);
  if (isMatched && !wary && isInReach(ship.position)) return undefined;
  course.follow(runUp(duel, wary));
  if (!wary || !isInReach(course)) return moveAlong(ship, course.path);
  // Nowhere takes a longer run to strike than the rammer's own hex.
  return isInReach(ship.position) ? keepDistance(duel, 0) : undefined;
}

/** Spends what is left of the move on the ship's plan. */
export function steer(duel: Duel): WayfarerCommand | undefined {
  const { battle, ship, target, ctx, plan } = duel;
  if (plan === 'flee') {
    // An attempt fails while a hidden enemy reaches farther than was thought, so it is made once a turn, as the move ends.
    const mayTry = canEscape(battle, ship, ctx.hides) && !ship.turn.triedEscape;
    return keepDistance(duel, Infinity) ?? (mayTry ? duel.command('flee') : undefined);
  }
  if (plan === 'board') return keepDistance(duel, 0) ?? duel.ifAllowed(duel.command('board', undefined, target.key));
  if (!mayMove(ship)) return undefined;
  return plan === 'charge' ? prepareCharge(duel) : keepDistance(duel, standingDistance(duel));
}
