import { bestPersonalCommand, type Prospect } from '../../../core/captains/best-personal-command';
import { chanceToPass } from '../../../core/captains/estimates';
import { bestOf } from '../../../core/numbers';
import { personalCommand } from '../../../core/people/personal-actions';
import type { NavalContext } from '../../data/catalog';
import { hasHelm, isCrewless, saveBonus, steersmanOf } from '../../ship/stats';
import { OWN_ATTACKS } from '../actions/own-attacks';
import { takeControl } from '../actions/personal';
import { deckOf } from '../attacks/deck';
import type { NavalBattle, NavalShip } from '../battle';
import type { NavalCommand } from '../battle.shapes';
import { extinguishDc } from '../harm/fire';
import { SAILOR } from '../harm/mark';
import { type Matchup, matchupOf, ON_DECK } from './appraisal';
import { firepowerOf } from './strategy';

/** What a fire deals in the rounds that a battle has yet to run. */
const COST_OF_BURNING = 150;
/** A fire with less chance than this of going out is left to burn. */
const LEAST_CHANCE = 0.15;
/** A change of pilot costs a turn's move. */
const LEAST_GAIN_AT_THE_HELM = 3;

/** Whether the round is better spent on the fire than on the volley that is ready. */
export function fireIsWorthFighting(ship: NavalShip, matchup: Matchup, hasShot: boolean): boolean {
  const chance = isCrewless(ship) ? 0 : chanceToPass(saveBonus(ship), extinguishDc(ship));
  if (chance < LEAST_CHANCE) return false;
  if (ship.skill === 'green') return !hasShot || ship.burns > 1;
  return chance * COST_OF_BURNING > firepowerOf(ship, matchup);
}

/** The best pilot aboard takes an empty helm. Under a veteran, a much better one also takes over in a quiet turn. */
export function relievePilot(
  battle: NavalBattle,
  ship: NavalShip,
  isQuiet: boolean,
  ctx: NavalContext,
): NavalCommand | undefined {
  if (ship.relief !== undefined || !hasHelm(ship) || (ship.piloted && (!isQuiet || ship.skill === 'green')))
    return undefined;
  const least = ship.piloted ? steersmanOf(ship).modifier + LEAST_GAIN_AT_THE_HELM : -Infinity;
  const commandFor = (character: string) => ({ ship: ship.key, action: 'take-control', character });
  const relief = bestOf(ship.design.characters, ({ key, asPilot: { modifier } }) =>
    modifier < least || takeControl.refuse?.(battle, ship, commandFor(key), ctx) ? -Infinity : modifier,
  );
  return relief && commandFor(relief.key);
}

/** Worth is the share of the hull, or of the crew, that a hit point is. */
function prospectOf({ seen, crew }: Matchup): Prospect {
  const { parts } = seen;
  const deck = deckOf({ design: seen });
  return {
    hullAc: parts.hull.ac,
    threshold: parts.hull.threshold,
    hullWorth: 1 / parts.hull.hp,
    handAc: SAILOR.ac + ON_DECK,
    handHp: SAILOR.hp,
    handWorth: 1 / (SAILOR.hp * Math.max(1, crew)),
    handsPerSqFt: deck ? crew / (deck.lengthFt * deck.beamFt) : 0,
  };
}

export const ownAttack = (battle: NavalBattle, ship: NavalShip, ctx: NavalContext): NavalCommand | undefined =>
  ship.skill === 'green'
    ? personalCommand(OWN_ATTACKS, battle, ship, ctx)
    : bestPersonalCommand(OWN_ATTACKS, battle, ship, ctx, (target) => prospectOf(matchupOf(ship, target, ctx)));
