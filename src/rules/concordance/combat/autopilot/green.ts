import { wantsToFlee } from '../../../core/encounter/battle';
import { isHeld } from '../../../core/encounter/links';
import { hexDistance, sameHex, sidesOff, turned } from '../../../core/geometry/hex';
import { readyRam } from '../close-quarters/ramming';
import { batteryOf } from '../gunnery/battery';
import { canFire } from '../gunnery/readiness';
import { withinRamSize } from '../harm/ram';
import { pathInto, pathToStation, ramRun } from '../movement/routes';
import { ramWorth } from './matchup';
import { boost, braceToRam, type Choice, flee, getLoose, manWeapons, outrun, shearPass, steer } from './seamanship';
import { type AimRule, shoot } from './shooting';
import { deckOdds, gunfireOn, shouldRun, isWeakened, roundsToSink, type Situation } from './situation';
import { takeByStorm } from './storming';

/** Past this, shooting at the hull is no way to win. */
export const LONGEST_SIEGE_ROUNDS = 60;
const SAFE_DECK_ODDS = 2;

const AT_THE_HULL: AimRule = () => 'hull';
const AT_THE_CREW: AimRule = () => 'crew';

/** A ship that is smaller, and has under half the hit points, can be run down. */
export function runDown({ battle, ship, foe }: Situation): Choice {
  const crushes = foe.design.hull.tonnage < ship.design.hull.tonnage && ship.condition.hp > foe.hp * 2;
  const found = crushes ? ramRun(battle, ship, foe.ship) : undefined;
  return found && { ship: ship.key, action: 'crash', target: foe.ship.key, path: found.path };
}

function charge(situation: Situation): Choice {
  const { battle, ship, foe, matchup, ctx } = situation;
  if (battle.turn.charged || isHeld(battle, ship)) return undefined;
  const eager = ship.tactics === 'ram';
  const ram = readyRam(battle, ship, ctx)?.ram;
  if (!ram || !withinRamSize(ship, ram, foe)) return eager ? runDown(situation) : undefined;
  const beatsCatapults = (run: number) =>
    (ramWorth(matchup, run, isWeakened(ship)) * foe.design.hull.hp) / matchup.ramHitChance >
    batteryOf(ship.design).standOffDamage;
  // Finding a run is slow, so it is not tried where even the longest would not pay.
  const found = eager || beatsCatapults(Infinity) ? ramRun(battle, ship, foe.ship) : undefined;
  if (!found || !(eager || beatsCatapults(found.run))) return undefined;
  return { ship: ship.key, action: 'ram', target: foe.ship.key, path: found.path };
}

function onStation({ battle, ship, foe, ctx }: Situation): boolean {
  const { facing, reach, standOffDamage } = batteryOf(ship.design);
  const distance = hexDistance(ship, foe.ship);
  if (distance === 0) return standOffDamage === 0;
  if (distance > reach[battle.setting]) return false;
  return sidesOff(ship, turned(ship.facing, facing), foe.ship) === 0 || ctx.houseRules.is('firing-arcs', 'none');
}

function fight(situation: Situation): Choice {
  const { battle, ship, foe, ctx } = situation;
  const loosen = getLoose(battle, ship, ctx);
  if (loosen || battle.turn.steered) return loosen;
  if (isHeld(battle, ship)) return undefined;
  const onlyRams = ramWorth(situation.matchup, Infinity) > 0 && gunfireOn(situation, 'hull') * LONGEST_SIEGE_ROUNDS < 1;
  const ready = !onlyRams && onStation(situation);
  const boosted = ready && !ship.design.ram ? undefined : boost(ship);
  const choice = boosted ?? charge(situation) ?? shearPass(battle, ship, foe, ctx);
  if (choice || ready || outrun(battle, ship, foe.ship)) return choice;
  const path = onlyRams && !sameHex(ship, foe.ship) ? pathInto : pathToStation;
  return steer(ship, path(battle, ship, foe.ship));
}

/** Mans the guns, fires whatever bears at the hull, moves once, and fires what bears then. */
export function green(situation: Situation): Choice {
  const { battle, ship, foe, ctx } = situation;
  const rounds = roundsToSink(situation);
  const futile = rounds > LONGEST_SIEGE_ROUNDS && ship.tactics !== 'ram';
  const aim = futile ? AT_THE_CREW : AT_THE_HULL;
  const boards = ship.tactics === 'board' ? deckOdds(situation) > 0 : futile && deckOdds(situation) >= SAFE_DECK_ODDS;
  const helpless = futile && !boards && rounds === Infinity && gunfireOn(situation, 'crew') === 0;
  const manning = boards && sameHex(ship, foe.ship) ? undefined : manWeapons(battle, ship);
  if (manning) return manning;
  if (wantsToFlee(ship, ship.condition.hp) || (helpless && shouldRun(situation)))
    return shoot(situation, aim) ?? shearPass(battle, ship, foe, ctx) ?? flee(battle, ship, foe.ship, ctx);
  if (!boards) return braceToRam(ship) ?? shoot(situation, aim) ?? fight(situation);
  // A prize is thinned of its crew, but not sunk.
  return braceToRam(ship) ?? takeByStorm(situation) ?? shootAtCrew(situation);
}

/** Only with the weapons that can be aimed at it, or that harm nothing else. */
export function shootAtCrew(situation: Situation): Choice {
  const { battle, ship, foe, matchup, ctx } = situation;
  if (ship.boarders > 0 || (foe.known && foe.crew === 0)) return undefined;
  const bears = ship.design.weapons.some(
    (weapon) => matchup.shots[weapon.index]?.crew && canFire(battle, ship, weapon, foe.ship, ctx),
  );
  return bears ? { ship: ship.key, action: 'fire', target: foe.ship.key, aim: 'crew' } : undefined;
}
