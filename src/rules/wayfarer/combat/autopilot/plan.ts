import { wantsToFlee } from '../../../core/encounter/battle';
import { allyOf } from '../../../core/encounter/join';
import { sumOf } from '../../../core/numbers';
import { canAct } from '../../../core/people/vitals';
import { handsStanding } from '../model/hands';
import { isAtHelm, isCreature, personOf, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { slotsFrom } from '../spells/slots';
import type { Battery } from './battery';
import type { ArmWorth } from './worth';

/** In shares of the enemy a round: weapons below the first are slow to win, and below the second of no use. */
export const SLOW = 1 / 80;
const HARMLESS = 1 / 200;
/** What a caster with slots is taken to add to that. */
const PACE_OF_A_CASTER = 1 / 20;
/** A veteran boards unbidden with the first of these chances, or with the second if its weapons are slow. */
const [SAFE_BOARDING, EVEN_BOARDING] = [0.65, 0.5];
/** The defenders win a tie, so an even deck fight waits until a stalemate is near. */
const LAST_RESORT_ROUND = 20;
const LOST_CAUSE = 0.01;
/** A character is worth this many times their hit points in hands. */
const CHARACTER_WEIGHT = 2;

export type Plan = 'flee' | 'board' | 'charge' | 'shoot';

/** What a plan is chosen from. */
interface Prospects {
  battle: WayfarerBattle;
  ship: WayfarerShip;
  target: WayfarerShip;
  isGreen: boolean;
  isBlind: boolean;
  own: Battery;
  theirs: Battery;
  melee: ArmWorth | undefined;
  pace: number;
}

function deckStrength(ship: WayfarerShip): number {
  if (isCreature(ship)) return CHARACTER_WEIGHT * ship.hp;
  const characters = sumOf(ship.vitals, (soul) => (personOf(ship, soul).named ? soul.hp : 0));
  return handsStanding(ship) * ship.design.crew.hp + CHARACTER_WEIGHT * characters;
}

function paceOfSpells(ship: WayfarerShip): number {
  if (ship.vitals.length === 1) return 0;
  return sumOf(ship.vitals, (soul) =>
    canAct(soul) && !isAtHelm(ship, soul) && slotsFrom(soul, 1) > 0 ? PACE_OF_A_CASTER : 0,
  );
}

/** By Lanchester's square law. */
const chanceOfWinning = (own: number, other: number): number => own ** 2 / (own ** 2 + other ** 2 || 1);

/** A ship that never had weapons runs only from a slower one, and then does not stop. */
const mayRun = ({ ship, theirs }: Prospects): boolean =>
  ship.guns.length + ship.driftHexes > 0 || ship.speed > theirs.speed;

function prefersBoarding({ battle, ship, target }: Prospects, isSlow: boolean, byWeapons: number): boolean {
  if (ship.design.statBlock || ship.guns.length === 0 || (!isSlow && byWeapons >= SAFE_BOARDING)) return false;
  const onDeck = chanceOfWinning(deckStrength(ship), deckStrength(target));
  if (onDeck > (isSlow ? EVEN_BOARDING : SAFE_BOARDING)) return true;
  return isSlow && onDeck === EVEN_BOARDING && byWeapons <= onDeck && battle.round >= LAST_RESORT_ROUND;
}

/** What the ship is told to do. Left to itself, it does what is likeliest to win, and runs from what it cannot win. */
export function choosePlan(prospects: Prospects): Plan {
  const { ship, own, melee, isGreen } = prospects;
  if (wantsToFlee(ship, ship.hp)) return 'flee';
  if (ship.tactics === 'board' && !ship.design.statBlock) return 'board';
  // A veteran's guns go on firing between runs.
  const charges = melee && melee.plain * melee.attacksPerRound > own.firepower(true) / (isGreen ? 1 : 2);
  const fight = charges || (melee && ship.tactics === 'ram') ? 'charge' : 'shoot';
  const ours = prospects.pace + paceOfSpells(ship);
  if (prospects.isBlind || isGreen)
    return ours < HARMLESS && ship.hp < ship.maxHp && mayRun(prospects) ? 'flee' : fight;
  const theirs = prospects.theirs.firepower() / ship.hp + paceOfSpells(prospects.target);
  const byWeapons = chanceOfWinning(ours, theirs);
  if (ship.tactics === 'destroy' && prefersBoarding(prospects, ours < SLOW, byWeapons)) return 'board';
  // The odds are those of a duel, so they say nothing while a consort still fights.
  const isLost = byWeapons < LOST_CAUSE && ship.speed > prospects.theirs.speed && !allyOf(prospects.battle, ship);
  return (ours < HARMLESS ? mayRun(prospects) : isLost) && theirs >= HARMLESS ? 'flee' : fight;
}
