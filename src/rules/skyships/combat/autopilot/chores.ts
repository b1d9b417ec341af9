import { wantsToFlee } from '../../../core/encounter/battle';
import { clamp } from '../../../core/numbers';
import { personalCommand } from '../../../core/people/personal-actions';
import { ACTIONS } from '../../data/actions';
import type { SkyshipsContext } from '../../ship/context';
import { archerLimit, skeletonOf } from '../../ship/crew';
import { combatSpeedFt, failsChecks, isCrippled } from '../../ship/handling';
import { checkBonusOf, type Person } from '../../ship/people';
import { OWN_ATTACKS } from '../actions/deck';
import { isFree, mayTry, PERSONAL_ACTIONS } from '../actions/personal';
import { isReeling, rangeFt, type SkyshipsBattle, type SkyshipsShip } from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import { FIRES, isOnFire } from '../harm/fire';
import { bowsAreQuicker, wantsToBoard } from './appraisal';

/** What the autopilot has a named character try, the most useful first. */
const CHORES = [
  'boost-morale',
  'bloodthirsty-ballad',
  'mock-enemies',
  'hustle-crews',
  'look-alive',
  'load-aim-fire',
  'repair-sail-rigging-damage',
  'reinforce-hull',
  'repair-hull-damage',
  'sea-chanty',
];
const WHEN_FOUNDERING = ['repair-hull-damage', ...CHORES];
const HELPS_PILOT = ['look-alive', 'sea-chanty'];

const ENTRIES = new Map(ACTIONS.rows.map((entry) => [entry.id, entry]));

/** The free person who is best at it. What can be tried only once waits for the best aboard. */
function bestFor(ship: SkyshipsShip, action: string, namedOnly: boolean): Person | undefined {
  const { ability, skills, oncePerEncounter } = ENTRIES.get(action) ?? {};
  let best: Person | undefined;
  let most = -Infinity;
  for (const [index, person] of ship.design.people.entries()) {
    const free = isFree(ship, index);
    if ((namedOnly && !person.named) || !(free || oncePerEncounter)) continue;
    const bonus = ability ? checkBonusOf(person, ability, skills) : 0;
    if (bonus < most || (bonus === most && !free)) continue;
    best = free ? person : undefined;
    most = bonus;
  }
  return best;
}

function fightFire(battle: SkyshipsBattle, ship: SkyshipsShip): SkyshipsCommand | undefined {
  const action = 'damage-control-check';
  const fire = isOnFire(ship) && mayTry(battle, ship, action) && FIRES.find(({ field }) => ship.state[field]);
  const person = fire && bestFor(ship, action, false);
  return fire && person ? { ship: ship.key, action, character: person.key, aim: fire.part } : undefined;
}

function relievePilot(ship: SkyshipsShip): SkyshipsCommand | undefined {
  if (ship.state.pilotState === 'steering') return undefined;
  const person = ship.design.people.find(({ spellcaster }, index) => spellcaster && isFree(ship, index));
  return person && { ship: ship.key, action: 'take-helm', character: person.key };
}

/** The next personal action. A pilot who is not a named character only fights fires. */
export function chore(battle: SkyshipsBattle, ship: SkyshipsShip, ctx: SkyshipsContext): SkyshipsCommand | undefined {
  const urgent = relievePilot(ship) ?? fightFire(battle, ship);
  if (urgent || !ship.design.spec.characters) return urgent;
  if (!ship.design.people.some(({ named }, index) => named && isFree(ship, index))) return undefined;
  const own = ship.state.hp > 0 ? personalCommand(OWN_ATTACKS, battle, ship, ctx) : undefined;
  if (own) return own;
  for (const action of ship.state.hp === 0 ? WHEN_FOUNDERING : CHORES) {
    if (!mayTry(battle, ship, action) || (HELPS_PILOT.includes(action) && failsChecks(ship))) continue;
    const person = bestFor(ship, action, true);
    const command = person && { ship: ship.key, action, character: person.key };
    if (command && !PERSONAL_ACTIONS[action]?.refuse?.(battle, ship, command, ctx)) return command;
  }
  return undefined;
}

/** A skeleton crew sails as fast as a full one, so the sails are fully manned only when a check matters. */
function handlersFor(battle: SkyshipsBattle, ship: SkyshipsShip, target: SkyshipsShip, ctx: SkyshipsContext): number {
  const { design, state } = ship;
  const { crewMin, hasSails, lengthFt } = design.body;
  const skeleton = skeletonOf(crewMin);
  if (isCrippled(ship) || !hasSails || state.cripplingPoints === 0 || state.sailors < skeleton) return 0;
  if (battle.chasing || wantsToFlee(ship, state.hp)) return crewMin;
  const range = rangeFt(battle, ship, target);
  const archers =
    range <= design.crew.bowLongFt && target.state.standing + (target.design.body.monster ? 1 : 0) > 0
      ? archerLimit(lengthFt)
      : 0;
  const unwanted = state.sailors - design.engineCrew - archers;
  const inReach = range <= combatSpeedFt(ship, ship.speedMode);
  const inBowshot = range <= design.crew.bowNormalFt;
  if (!inReach && !inBowshot) return clamp(unwanted, skeleton, crewMin);
  const standsOff = ship.tactics === 'destroy' && !wantsToBoard(ship, target) && bowsAreQuicker(ship, target, ctx);
  if (!standsOff && inReach && state.sailors >= crewMin) return crewMin;
  return clamp(unwanted, standsOff && inBowshot ? 0 : skeleton, crewMin);
}

/** Moves sailors between sails and weapons, unless the ship's owner has fixed their posts. */
export function repost(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  ctx: SkyshipsContext,
): SkyshipsCommand | undefined {
  const { design, state } = ship;
  if (
    ship.move ||
    ship.attacked ||
    isReeling(ship) ||
    state.keptBack !== undefined ||
    design.spec.crew?.handlers !== undefined
  )
    return undefined;
  const handlers = handlersFor(battle, ship, target, ctx);
  return Math.min(handlers, state.sailors) === state.handlers
    ? undefined
    : { ship: ship.key, action: 'assign-crew', handlers };
}
