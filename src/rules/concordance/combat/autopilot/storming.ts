import { isHeld, linkBetween } from '../../../core/encounter/links';
import { hexDistance, sameHex } from '../../../core/geometry/hex';
import { crewOf } from '../../ship/stats';
import { refuseBoarding } from '../close-quarters/boarding';
import { hooksLeft, mostHooks, SAILOR_BONUS } from '../close-quarters/grappling';
import { readyRam } from '../close-quarters/ramming';
import { crewAboard, freeHands } from '../gunnery/teams';
import { withinRamSize } from '../harm/ram';
import { ratingOf } from '../movement/course';
import { pathInto, ramRun } from '../movement/routes';
import { hitChance } from './matchup';
import { boost, type Choice, outrun, steer } from './seamanship';
import type { Situation } from './situation';

/** Hooks are thrown to land this many times the lines that are needed. */
const SPARE_LINES = 1.5;

export const isGrappled = ({ battle, ship, foe }: Situation): boolean =>
  battle.links.length > 0 && linkBetween(battle, ship, foe.ship)?.since !== undefined;

export function sendBoarders({ battle, ship, foe }: Situation): Choice {
  if (refuseBoarding(battle, ship, foe.ship)) return undefined;
  return {
    ship: ship.key,
    action: 'board',
    target: foe.ship.key,
    crew: crewOf(ship) - ship.boarders - ship.firefighters,
  };
}

/** Whether the sailors alone are too few to be sure of a grapple that is to be tried this turn, and all hands might do. */
export function needsGunners({ battle, ship, foe }: Situation): boolean {
  const { hull } = foe.design;
  if (hexDistance(ship, foe.ship) > (battle.turn.steered ? 0 : ratingOf(battle, ship))) return false;
  const lines = Math.ceil(Math.min(ship.design.hull.tonnage, hull.tonnage) / 10);
  const chance = hitChance(SAILOR_BONUS, hull.ac);
  const allHands = Math.min(crewAboard(ship), mostHooks(ship));
  return freeHands(battle, ship) * chance < SPARE_LINES * lines && allHands * chance * SPARE_LINES >= lines;
}

function callGunners(situation: Situation): Choice {
  const { battle, ship } = situation;
  if (ship.hooksThrown > 0 || !needsGunners(situation)) return undefined;
  const idle = ship.design.weapons.find(({ index }) => ship.teams[index] && ship.firedRound[index] !== battle.round);
  return idle && { ship: ship.key, action: 'assign-crew', weapon: idle.key, crew: 0 };
}

function holdByRam({ battle, ship, foe, ctx }: Situation): Choice {
  const ram = battle.turn.charged || isHeld(battle, ship) ? undefined : readyRam(battle, ship, ctx)?.ram;
  const holds = ram && (ram.grapples || ram.lockPercentPerTon) && withinRamSize(ship, ram, foe);
  const found = holds ? ramRun(battle, ship, foe.ship) : undefined;
  return found && { ship: ship.key, action: 'ram', target: foe.ship.key, path: found.path };
}

/** Closes, grapples and boards with everyone. Where sailors are few, gunners leave their weapons to throw hooks. */
export function takeByStorm(situation: Situation): Choice {
  const { battle, ship, foe } = situation;
  const { key } = ship;
  const target = foe.ship;
  if (isGrappled(situation)) return sendBoarders(situation);
  if (!ship.boardersReady && !isHeld(battle, ship)) return { ship: key, action: 'ready-boarders' };
  if (sameHex(ship, target)) {
    const gunners = callGunners(situation);
    return gunners ?? (hooksLeft(battle, ship) > 0 ? { ship: key, action: 'grapple', target: target.key } : undefined);
  }
  if (battle.turn.steered || isHeld(battle, ship)) return undefined;
  return (
    boost(ship) ??
    holdByRam(situation) ??
    (outrun(battle, ship, target) ? undefined : steer(ship, pathInto(battle, ship, target)))
  );
}
