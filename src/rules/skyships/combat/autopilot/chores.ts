import { bestPersonalCommand, type Prospect } from '../../../core/captains/best-personal-command';
import { chanceToPass } from '../../../core/captains/estimates';
import { personalCommand } from '../../../core/people/personal-actions';
import { ACTIONS } from '../../data/actions';
import type { SkyshipsContext } from '../../ship/context';
import { skeletonOf } from '../../ship/crew';
import { failsChecks } from '../../ship/handling';
import { checkBonusOf, type Person } from '../../ship/people';
import { OWN_ATTACKS } from '../actions/deck';
import { isFree, mayTry, PERSONAL_ACTIONS } from '../actions/personal';
import { beamOf } from '../attacks/splash';
import { isReeling, rangeFt, type SkyshipsBattle, type SkyshipsShip } from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import { FIRES, isOnFire } from '../harm/fire';
import { crewWorthOf, hullWorthOf, sailorAc } from './appraisal';
import { Exchange } from './exchange';
import { type Foe, foeOf } from './foe';

/** What a green captain has a named character try, the most useful first. */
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

const ROUNDS_TO_COME = 6;
/** Of a ship's fire, the rest being its archers'. */
const SHARE_OF_ENGINES = 0.3;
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

function choreFor(battle: SkyshipsBattle, ship: SkyshipsShip, action: string, foe: Foe, ctx: SkyshipsContext) {
  if (!mayTry(battle, ship, action) || (HELPS_PILOT.includes(action) && failsChecks(ship))) return undefined;
  const person = bestFor(ship, action, true);
  if (!person) return undefined;
  const command: SkyshipsCommand = { ship: ship.key, action, character: person.key };
  if (PERSONAL_ACTIONS[action]?.takes.includes('target')) command.target = foe.ship.key;
  return PERSONAL_ACTIONS[action]?.refuse?.(battle, ship, command, ctx) ? undefined : { command, person };
}

/** What each action is worth to a veteran if it succeeds, in shares of a victory. */
function worthOfChores(battle: SkyshipsBattle, ship: SkyshipsShip, foe: Foe, ctx: SkyshipsContext): [string, number][] {
  const exchange = new Exchange(ship, foe, ctx);
  const { design, state } = ship;
  const feet = rangeFt(battle, ship, foe.ship);
  const handlers = skeletonOf(design.body.crewMin);
  const fire = isReeling(ship) || battle.chasing ? 0 : exchange.fire(handlers, feet);
  const engineFire = design.engines.length > 0 ? fire * SHARE_OF_ENGINES : 0;
  // One point on the die changes about a tenth of the hits, for as long as the battle lasts.
  const lasting = 0.1 * ROUNDS_TO_COME * Math.max(exchange.fire(handlers, 0), exchange.enemyFire(0));
  const check = isReeling(ship)
    ? 0
    : feet <= exchange.matchup.speedFt
      ? 0.1 * Math.abs(exchange.ramGain)
      : lasting / 100;
  const hullPoint = exchange.ownHullWorth;
  return [
    ['bloodthirsty-ballad', 2 * lasting],
    ['boost-morale', 1.5 * lasting],
    ['mock-enemies', foe.design.body.monster ? 0 : 1.5 * lasting],
    ['rally', lasting / 2],
    ['spot-weakness', fire / 2],
    ['hustle-crews', engineFire],
    ['load-aim-fire', engineFire / 5],
    ['look-alive', check],
    ['sea-chanty', check],
    ['reinforce-hull', 2 * hullPoint],
    ['repair-hull-damage', hullPoint],
    ['repair-sail-rigging-damage', state.cripplingPoints === 0 ? lasting : hullPoint],
    ['repair-siege-engine', lasting / 20],
    ['healing-the-wounded', 3 * crewWorthOf(design, state.standing)],
  ];
}

function bestChore(battle: SkyshipsBattle, ship: SkyshipsShip, foe: Foe, ctx: SkyshipsContext) {
  let best: SkyshipsCommand | undefined;
  let most = 0;
  for (const [action, worth] of worthOfChores(battle, ship, foe, ctx)) {
    const open = worth > most ? choreFor(battle, ship, action, foe, ctx) : undefined;
    if (!open) continue;
    const { ability, skills, dc = 0 } = ENTRIES.get(action) ?? {};
    const expected = worth * (ability ? chanceToPass(checkBonusOf(open.person, ability, skills), dc) : 1);
    if (expected > most) [best, most] = [open.command, expected];
  }
  return best;
}

function prospectOf(foe: Foe): Prospect {
  const { body, threshold, crew } = foe.design;
  return {
    hullAc: body.ac,
    threshold,
    hullWorth: hullWorthOf(foe.design, foe.hp),
    handAc: sailorAc(foe, false),
    handHp: crew.squads[0]?.hp ?? 0,
    handWorth: crewWorthOf(foe.design, foe.standing),
    handsPerSqFt: body.monster ? 0 : foe.standing / (body.lengthFt * beamOf(body)),
  };
}

/** The next personal action. The book leaves them to prominent people, so a pilot with no name only fights fires. */
export function chore(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  foe: Foe,
  ctx: SkyshipsContext,
): SkyshipsCommand | undefined {
  const urgent = relievePilot(ship) ?? fightFire(battle, ship);
  if (urgent || ship.move || ship.attacked) return urgent;
  return ship.design.spec.characters && charactersChore(battle, ship, foe, ctx);
}

function charactersChore(battle: SkyshipsBattle, ship: SkyshipsShip, foe: Foe, ctx: SkyshipsContext) {
  if (!ship.design.people.some(({ named }, index) => named && isFree(ship, index))) return undefined;
  const isAfloat = ship.state.hp > 0;
  if (ship.skill !== 'green') {
    const own = () =>
      bestPersonalCommand(OWN_ATTACKS, battle, ship, ctx, (target) => prospectOf(foeOf(ship, target, ctx)));
    const repair = isAfloat ? undefined : choreFor(battle, ship, 'repair-hull-damage', foe, ctx)?.command;
    return repair ?? own() ?? bestChore(battle, ship, foe, ctx);
  }
  const own = isAfloat ? personalCommand(OWN_ATTACKS, battle, ship, ctx) : undefined;
  if (own) return own;
  for (const action of isAfloat ? CHORES : WHEN_FOUNDERING) {
    const open = choreFor(battle, ship, action, foe, ctx);
    if (open) return open.command;
  }
  return undefined;
}
