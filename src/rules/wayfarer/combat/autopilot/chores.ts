import { linkFrom } from '../../../core/encounter/links';
import { abilityModifier } from '../../../core/numbers';
import { canAct } from '../../../core/people/vitals';
import type { Tool } from '../../ship/character';
import { isCaught } from '../actions/close-quarters';
import { anyoneDown } from '../actions/general';
import type { WayfarerCommand } from '../battle.shapes';
import { idleHands } from '../model/hands';
import { armOf, type Gun, isAtHelm, isPiloted, personOf, seated, type Soul, type WayfarerShip } from '../model/ship';
import { has, statusThat } from '../model/statuses';
import { slotsFrom } from '../spells/slots';
import type { Duel } from './duel';
import { SLOW } from './plan';

/** The means of 1d4 fires doused that would each burn for 1d4 in four more rounds, of a d12, and of 4d6. */
const [FIRES_DOUSED, FIRE_WORTH, RUSH_JOB_DIE, NAIL_DOWN] = [2.5, 10, 6.5, 14];
/** About this share of a volley's worth is stopped by Bracing. */
const BRACED_SHARE = 0.2;
/** The rounds that mending gains a weapon: one that a critical hit jammed, and one that was shot to pieces. */
const ROUNDS_GAINED = { jammed: 2, broken: 6 };
/** The printed figures of a hull serve for the opening, and a spyglass is worth its station only in a longer fight. */
const SPYGLASS_ROUND = 3;

export const isIdle = (ship: WayfarerShip, soul: Soul): boolean =>
  !isAtHelm(ship, soul) && soul.acted === 'no' && canAct(soul);

/** One who has the tools, if any does. A Siege Master is kept for the weapons, and a caster with slots for spells. */
function idleCharacter({ ship, isGreen }: Duel, tool?: Tool): Soul | undefined {
  let found: Soul | undefined;
  for (const soul of ship.vitals) {
    if (!isIdle(ship, soul)) continue;
    const { talent, spells, tools } = personOf(ship, soul);
    if (talent.rerollsUpTo || ((spells?.length ?? !isGreen) && slotsFrom(soul, 1) > 0)) continue;
    if (!tool || tools.includes(tool)) return soul;
    found ??= soul;
  }
  return found;
}

const mayEngineer = ({ turn, design }: WayfarerShip): boolean => turn.engineering < design.crew.stations.engineering;
const mayNavigate = ({ turn, design }: WayfarerShip): boolean => turn.navigation < design.crew.stations.navigation;
const mayCook = ({ turn, design }: WayfarerShip): boolean => turn.kitchen < design.crew.stations.kitchen;

function assign(duel: Duel, soul: Soul | undefined, action: string | undefined, option?: string) {
  const character = soul && personOf(duel.ship, soul).key;
  return action === undefined ? undefined : duel.ifAllowed(duel.command(action, character, undefined, option));
}

/** Whether a hand can be had without leaving a weapon short. */
const canSpareHand = ({ ship, ctx }: Duel): boolean =>
  !ship.design.statBlock && idleHands(ship, ctx) + ship.turn.busyHands > ship.design.weaponCrew;

/** A ship action that costs nothing: by a spare hand, unless the captain is green, or else by an idle character. */
function freeAction(duel: Duel, action: string, target?: string, recipient?: string) {
  const byHands = !duel.isGreen && (canSpareHand(duel) || (target !== undefined && duel.pace < SLOW));
  return errand(duel, byHands, action, target, recipient);
}

function errand(duel: Duel, byHands: boolean, action: string, target?: string, recipient?: string) {
  const soul = byHands ? undefined : idleCharacter(duel);
  if (!byHands && !soul) return undefined;
  const command = duel.command(action, soul && personOf(duel.ship, soul).key, target);
  if (recipient) command.recipients = [recipient];
  return duel.ifAllowed(command);
}

/** In the order of the worths in `repair`. */
const JOBS = ['frame', 'hole', 'fire', 'weapon', 'rigging', 'rush-job', 'nail-down'];
const QUICK_FIXES = 5;

/** The repair that saves the most hit points, if it saves more than Bracing would. */
function repair(duel: Duel, soul: Soul | undefined): WayfarerCommand | undefined {
  const { ship, own, foe } = duel;
  const { holes, fires, hp, maxHp, design } = ship;
  const mayUseWood = ship.woodLb > 0 && hp < (duel.isGreen ? maxHp / 2 : maxHp);
  let gun: Gun | undefined;
  for (const one of ship.guns)
    if (one.disabled && !one.ruined && (!gun || own.of(one).plain > own.of(gun).plain)) gun = one;
  const isSlowed = ship.speedLoss > 0 || has(ship, 'rigging-sheared');
  const isBreaking = has(ship, 'breaking-apart');
  if (holes + fires === 0 && !mayUseWood && !gun && !isSlowed && !isBreaking) return undefined;
  const gunGain = gun ? (1 + (own.of(gun).plain / 2) * ROUNDS_GAINED[gun.hp === 0 ? 'broken' : 'jammed']) / foe.hp : 0;
  const rushed = RUSH_JOB_DIE * Math.max(1, abilityModifier(design.body.con));
  const worths = [
    isBreaking ? Infinity : 0,
    holes > 0 ? hp / Math.max(1, design.holeLimit - holes - 1) ** 1.5 : 0,
    Math.min(fires, FIRES_DOUSED) * FIRE_WORTH,
    gunGain * maxHp,
    isSlowed ? (duel.plan === 'shoot' ? 1 : NAIL_DOWN) : 0,
    mayUseWood && maxHp - hp >= rushed && !ship.spent.includes('rush-job') ? rushed + NAIL_DOWN : 0,
    mayUseWood && ship.tempHp === 0 ? NAIL_DOWN : 0,
  ];
  const least = duel.isGreen ? 0 : BRACED_SHARE * duel.incoming;
  for (;;) {
    const most = Math.max(...worths);
    if (most <= least) return undefined;
    const at = worths.indexOf(most);
    worths[at] = 0;
    const job = JOBS[at];
    const command = at < QUICK_FIXES ? assign(duel, soul, 'quick-fix', job) : assign(duel, soul, job);
    if (!command) continue;
    if (gun && job === 'weapon') command.weapon = armOf(ship, gun).key;
    const needsHelp = !duel.isGreen && job === 'hole' && holes > 1 && ship.turn.fixHelpers === 0;
    return (needsHelp && !generalChore(duel) ? assign(duel, undefined, 'help', 'quick-fix') : undefined) ?? command;
  }
}

function generalChore(duel: Duel): string | undefined {
  const { battle, ship } = duel;
  if (anyoneDown(ship)) return 'mass-stabilize';
  if (ship.helmBroken) return 'repair-helm';
  if (ship.statuses.length === 0 && !ship.inGrapple) return undefined;
  if (statusThat(ship, 'clearable')) return 'clear';
  const caught = isCaught(battle, ship);
  if (!caught && !linkFrom(battle, ship, 'grappled')) return undefined;
  // Boarders and claws want the ships held together.
  if (duel.plan === 'board' || (ship.inGrapple && duel.melee?.arm.kind === 'claws')) return undefined;
  return caught ? 'escape-grapple' : 'release-grapple';
}

/** What only certain characters can do. */
function specialistChore(duel: Duel): WayfarerCommand | undefined {
  const { ship } = duel;
  for (const soul of ship.vitals) {
    const leads =
      personOf(ship, soul).talent.leadsVessel && !has(ship, 'empowered') && ship.guns.some(({ loaded }) => loaded);
    const action = isIdle(ship, soul) && !isPiloted(ship) ? 'take-helm' : leads ? 'empowered-crew' : undefined;
    const command = assign(duel, soul, action);
    if (command) return command;
  }
  return undefined;
}

/** Wakes what helps the ship, and raises any anchor. */
function itemChore(duel: Duel): WayfarerCommand | undefined {
  const { ship } = duel;
  for (const { key, activation, boon } of ship.design.items) {
    if (!activation || !boon || ship.spent.includes(key)) continue;
    const wanted = !boon.anchors;
    if (ship.activeItems.includes(key) === wanted) continue;
    const command = duel.ifAllowed({ ship: ship.key, action: 'use-item', item: key });
    if (command) return command;
  }
  return undefined;
}

/** Damage control, by an idle character or else by the unnamed hands, and a veteran's look at the enemy. */
export function chore(duel: Duel): WayfarerCommand | undefined {
  const { battle, ship, target } = duel;
  const soul = idleCharacter(duel, 'carpenters-tools');
  const looks = duel.isBlind && !duel.isGreen && battle.round >= SPYGLASS_ROUND && mayNavigate(ship);
  return (
    (ship.vitals.length > 1 ? specialistChore(duel) : undefined) ??
    (mayEngineer(ship) ? repair(duel, soul) : undefined) ??
    (soul || !ship.turn.handsActed ? assign(duel, soul, generalChore(duel)) : undefined) ??
    itemChore(duel) ??
    (looks ? freeAction(duel, 'spyglass', target.key) : undefined)
  );
}

/** Whoever is idle spots for the attack, cheers on the weapon or pilot that gains most by it, and feeds the best. */
export function beforeAttack(
  duel: Duel,
  neediest: string | undefined,
  gainsBySpotting: boolean,
  best = neediest,
): WayfarerCommand | undefined {
  const { ship } = duel;
  if (ship.design.statBlock) return undefined;
  const spotting = gainsBySpotting && mayNavigate(ship) ? freeAction(duel, 'train-aim') : undefined;
  const feeds = !spotting && !duel.isGreen && mayCook(ship) && !has(ship, 'cookie', best);
  const preparation = feeds ? freeAction(duel, 'fortunate-cookies', undefined, best) : spotting;
  if (preparation || neediest === undefined || has(ship, 'helped', neediest)) return preparation;
  // The hands have one action of this kind, which a boarding needs.
  const byHands = !ship.turn.handsActed && canSpareHand(duel) && duel.plan !== 'board';
  return byHands || !duel.isGreen ? errand(duel, byHands, 'help', undefined, neediest) : undefined;
}

/** Against weapons that are about to fire, the crew braces, and a pilot with nothing else to do spends slots on cover. */
export function takeCover(duel: Duel): WayfarerCommand | undefined {
  const { ship } = duel;
  const paysInSlots = ship.design.drive.helm?.entry.stuntPayment === 'slots';
  const mayRoll = !ship.turn.helmActed && paysInSlots && slotsFrom(seated(ship), 2) >= 2;
  const mayBrace = mayEngineer(ship) && (!duel.isGreen || ship.vitals.length > 1);
  if ((!mayRoll && !mayBrace) || duel.incoming < 1) return undefined;
  return (
    (mayBrace ? freeAction(duel, 'bracing') : undefined) ??
    (mayRoll ? assign(duel, undefined, 'barrel-roll') : undefined)
  );
}
