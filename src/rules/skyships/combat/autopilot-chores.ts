import { wantsToFlee } from '../../core/encounter/battle';
import { clamp } from '../../core/numbers';
import type { Ctx } from '../context';
import { FIRES, isOnFire } from '../harm/fire';
import { archerLimit, skeletonOf } from '../ship/crew';
import { combatSpeedFt, isCrippled } from '../ship/handling';
import { bowsAreQuicker, wantsToBoard } from './appraisal';
import { type Fight, rangeFt, type Ship } from './battle';
import type { SkyshipsCommand } from './battle.shapes';
import { isFree, mayTry, PERSONAL_ACTIONS } from './personal-actions';

/** What the autopilot has a named character try, the most useful first. */
const CHORES = [
  'boost-morale',
  'bloodthirsty-ballad',
  'mock-enemies',
  'look-alive',
  'hustle-crews',
  'load-aim-fire',
  'sea-chanty',
  'repair-sail-rigging-damage',
  'reinforce-hull',
  'repair-hull-damage',
];
const WHEN_FOUNDERING = ['repair-hull-damage', ...CHORES];

/** The next personal action. A pilot who is not a named character only fights fires. */
export function chore(battle: Fight, ship: Ship, ctx: Ctx): SkyshipsCommand | undefined {
  const { design, state, key } = ship;
  const fire =
    isOnFire(ship) && mayTry(battle, ship, 'damage-control-check') && FIRES.find(({ field }) => state[field]);
  for (let index = design.people.length - 1; index >= 0; index--) {
    const person = design.people[index];
    if (!person || (!person.named && !fire) || !isFree(ship, index)) continue;
    const character = person.key;
    if (state.pilotState !== 'steering' && person.spellcaster) return { ship: key, action: 'take-helm', character };
    if (fire) return { ship: key, action: 'damage-control-check', character, aim: fire.part };
    for (const action of state.hp === 0 ? WHEN_FOUNDERING : CHORES) {
      const command = mayTry(battle, ship, action) && { ship: key, action, character };
      if (command && !PERSONAL_ACTIONS[action]?.refuse?.(battle, ship, command, ctx)) return command;
    }
  }
  return undefined;
}

/** A skeleton crew sails as fast as a full one, so the sails are fully manned only when a check matters. */
function handlersFor(battle: Fight, ship: Ship, target: Ship, ctx: Ctx): number {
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
export function repost(battle: Fight, ship: Ship, target: Ship, ctx: Ctx): SkyshipsCommand | undefined {
  const { design, state } = ship;
  if (
    ship.move ||
    ship.attacked ||
    ship.reeling ||
    state.keptBack !== undefined ||
    design.spec.crew?.handlers !== undefined
  )
    return undefined;
  const handlers = handlersFor(battle, ship, target, ctx);
  return Math.min(handlers, state.sailors) === state.handlers
    ? undefined
    : { ship: ship.key, action: 'assign-crew', handlers };
}
