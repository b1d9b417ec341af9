import type { SkyshipsContext } from '../../ship/context';
import type { SiegeEngine } from '../../ship/design';
import { archersOf, bowLongFt } from '../attacks/archery';
import { STEEP_DEGREES } from '../attacks/strike';
import { ALONGSIDE_FT, angleTo, rangeFt, type SkyshipsBattle, type SkyshipsShip } from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import { isReady } from '../firing';
import { speedFt } from '../moves/motion';
import { against } from './command';
import type { Foe } from './foe';
import { chooseLoad, wantsSailsDown } from './loading';

const READY = 'skyship-ready-action';
/** This near, a veteran expects the range to close before a slow engine is loaded again. */
const SAVES_SHOT_FT = 300;

/** The range now, and the likely one once the declared move is done. */
interface Ranges {
  nowFt: number;
  laterFt: number;
}

function rangesTo(battle: SkyshipsBattle, ship: SkyshipsShip, target: SkyshipsShip, ctx: SkyshipsContext): Ranges {
  const nowFt = rangeFt(battle, ship, target);
  const move = ship.move?.target === target.index ? ship.move.command : undefined;
  if (move?.action === 'ram' || move?.action === 'come-alongside') return { nowFt, laterFt: ALONGSIDE_FT };
  if (move?.action !== 'close' && move?.action !== 'back-off') return { nowFt, laterFt: nowFt };
  const feet = Math.min(move.distanceFt ?? Infinity, speedFt(battle, ship, ctx));
  return { nowFt, laterFt: Math.max(ALONGSIDE_FT, move.action === 'close' ? nowFt - feet : nowFt + feet) };
}

const OUT_OF_RANGE = 0;
const LONG_RANGE = 1;
const NORMAL_RANGE = 2;

function bandOf(feet: number, minFt: number, normalFt: number, longFt: number): number {
  if (feet <= minFt || feet > longFt) return OUT_OF_RANGE;
  return feet > normalFt ? LONG_RANGE : NORMAL_RANGE;
}

function readyLike(ship: SkyshipsShip, { entry }: SiegeEngine): number {
  let count = 0;
  for (const engine of ship.design.engines) if (engine.entry === entry && isReady(ship, engine)) count++;
  return count;
}

/** Fires now, or readies the shot where the move will better it. A ram's stun and a broadside both do. */
function siegeShot(
  ship: SkyshipsShip,
  foe: Foe,
  { nowFt, laterFt }: Ranges,
  ctx: SkyshipsContext,
): SkyshipsCommand | undefined {
  const move = ship.move?.command.action;
  const isVeteran = ship.skill !== 'green';
  if ((move === 'broadside' && !isVeteran) || foe.design.body.monster?.huge === false) return undefined;
  for (const engine of ship.design.engines) {
    if (!isReady(ship, engine)) continue;
    const { minFt, normalFt, longFt, roundsPerShot } = engine;
    const now = bandOf(nowFt, minFt, normalFt, longFt);
    const later = bandOf(laterFt, minFt, normalFt, longFt);
    const best = Math.max(now, later);
    // A long shot is not worth a reload that would outlast the approach.
    const soonNearer = laterFt - normalFt < ((nowFt - laterFt) * (roundsPerShot - 1)) / 2;
    const isSaved = soonNearer || (isVeteran && roundsPerShot > 1 && laterFt < SAVES_SHOT_FT);
    if (best === OUT_OF_RANGE || (best === LONG_RANGE && isSaved)) continue;
    const waits = later > now || move === 'broadside' || (isVeteran && move === 'ram' && later === now);
    const command = against(ship, waits ? READY : 'skyship-siege-engine-attacks', foe.ship);
    const { aim, shot } = chooseLoad(ship, engine, foe, best === NORMAL_RANGE, ctx);
    command.weapon = engine.entry.id;
    command.aim = aim;
    command.count = shot ? 1 : readyLike(ship, engine);
    if (shot) command.ammunition = shot.id;
    return command;
  }
  return undefined;
}

function fireArrows(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  foe: Foe,
  { nowFt }: Ranges,
): SkyshipsCommand | undefined {
  if (ship.fireArrowRound === battle.round || nowFt > bowLongFt(ship, true)) return undefined;
  if (foe.ship.state.wetSails || !wantsSailsDown(ship, foe) || archersOf(ship, true, ship.archersBusy) === 0)
    return undefined;
  const command = against(ship, 'incendiary-attack', foe.ship);
  command.aim = 'rigging';
  return command;
}

function volley(ship: SkyshipsShip, foe: Foe, { nowFt, laterFt }: Ranges): SkyshipsCommand | undefined {
  if (ship.volleyed || archersOf(ship, false, ship.archersBusy) === 0) return undefined;
  if (foe.standing === 0 && !foe.design.body.monster) return undefined;
  const { crew } = ship.design;
  const now = bandOf(nowFt, -1, crew.bowNormalFt, crew.bowLongFt);
  const later = bandOf(laterFt, -1, crew.bowNormalFt, crew.bowLongFt);
  if (Math.max(now, later) === OUT_OF_RANGE) return undefined;
  const isVeteran = ship.skill !== 'green';
  const waits = later > now || (isVeteran && ship.move?.command.action === 'ram');
  const command = against(ship, waits ? READY : 'skyship-archery-attacks', foe.ship);
  if (waits) command.weapon = 'archers';
  if (isVeteran && ship.rally && !ship.spotted && Math.max(now, later) === NORMAL_RANGE) command.useRally = true;
  return command;
}

/** The next attack of the turn, once the move is declared. A spotted weakness is best spent on the volley. */
export function attack(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  foe: Foe,
  ctx: SkyshipsContext,
): SkyshipsCommand | undefined {
  const ranges = rangesTo(battle, ship, foe.ship, ctx);
  const angle = angleTo(battle, ship, foe.ship);
  if (angle === 90) return undefined;
  const first = ship.spotted && volley(ship, foe, ranges);
  const shot = first ?? (angle > STEEP_DEGREES ? undefined : siegeShot(ship, foe, ranges, ctx));
  return shot ?? fireArrows(battle, ship, foe, ranges) ?? volley(ship, foe, ranges);
}
