import { wantsToFlee } from '../../../core/encounter/battle';
import { inStock } from '../../../core/ship/totals';
import type { SkyshipsAmmunition } from '../../data/ammunition';
import type { SkyshipsContext } from '../../ship/context';
import type { SiegeEngine } from '../../ship/design';
import { archersOf, bowLongFt, bowNormalFt } from '../attacks/archery';
import { fitsEngine } from '../attacks/siege';
import { STEEP_DEGREES } from '../attacks/strike';
import { ALONGSIDE_FT, angleTo, rangeFt, type SkyshipsBattle, type SkyshipsShip } from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import { isReady } from '../firing';
import type { Part } from '../harm/damage';
import { isBurning } from '../harm/tally';
import { speedFt } from '../moves/motion';
import { hullDamageOf, isHulk, wantsSailsDown } from './appraisal';
import { against } from './command';

/** Below this much hull damage a hit, an engine does better against people. */
const WORTHWHILE_DAMAGE = 2;

const READY = 'skyship-ready-action';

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

function aimOf(engine: SiegeEngine, ship: SkyshipsShip, target: SkyshipsShip, ctx: SkyshipsContext): Part {
  if (target.design.body.monster || ctx.houseRules.is('siege-crew-target', 'forbidden')) return 'hull';
  if (!isHulk(target) && ship.tactics !== 'board' && hullDamageOf(engine, target, ctx) >= WORTHWHILE_DAMAGE)
    return 'hull';
  if (target.state.standing > 0) return 'crew';
  return isHulk(target) ? 'helm' : 'hull';
}

/** Where special shot does more than plain shot would, if anywhere. */
function useFor(
  { ignites, riggingMultiplier = 1, smokeFt }: SkyshipsAmmunition,
  ship: SkyshipsShip,
  target: SkyshipsShip,
) {
  if (ignites) return isHulk(target) || isBurning(target.state, 'hull') ? undefined : 'hull';
  if (riggingMultiplier > 1) return wantsSailsDown(ship, target) ? 'rigging' : undefined;
  return smokeFt && !target.state.smoke && wantsToFlee(ship, ship.state.hp) ? 'hull' : undefined;
}

function loadSpecialShot(
  command: SkyshipsCommand,
  engine: SiegeEngine,
  ship: SkyshipsShip,
  target: SkyshipsShip,
): void {
  for (const { entry } of ship.design.ammunition) {
    const aim = inStock(ship.state.shots, entry.id) > 0 && fitsEngine(entry, engine) && useFor(entry, ship, target);
    if (!aim) continue;
    command.aim = aim;
    command.ammunition = entry.id;
    command.count = 1;
    return;
  }
}

/** Fires now, or readies the shot where the move will better it. */
function siegeShot(
  ship: SkyshipsShip,
  target: SkyshipsShip,
  { nowFt, laterFt }: Ranges,
  ctx: SkyshipsContext,
): SkyshipsCommand | undefined {
  if (ship.move?.command.action === 'broadside' || target.design.body.monster?.huge === false) return undefined;
  for (const engine of ship.design.engines) {
    if (!isReady(ship, engine)) continue;
    const { minFt, normalFt, longFt, roundsPerShot } = engine;
    const now = bandOf(nowFt, minFt, normalFt, longFt);
    const later = bandOf(laterFt, minFt, normalFt, longFt);
    const best = Math.max(now, later);
    // A long shot is not worth a reload that would outlast the approach.
    const soonNearer = laterFt - normalFt < ((nowFt - laterFt) * (roundsPerShot - 1)) / 2;
    if (best === OUT_OF_RANGE || (best === LONG_RANGE && soonNearer)) continue;
    const command = against(ship, later > now ? READY : 'skyship-siege-engine-attacks', target);
    command.weapon = engine.entry.id;
    command.aim = aimOf(engine, ship, target, ctx);
    if (best === NORMAL_RANGE) loadSpecialShot(command, engine, ship, target);
    return command;
  }
  return undefined;
}

function fireArrows(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  { nowFt }: Ranges,
): SkyshipsCommand | undefined {
  if (ship.fireArrowRound === battle.round || nowFt > bowLongFt(ship, true)) return undefined;
  if (target.state.wetSails || !wantsSailsDown(ship, target) || archersOf(ship, true, ship.archersBusy) === 0)
    return undefined;
  const command = against(ship, 'incendiary-attack', target);
  command.aim = 'rigging';
  return command;
}

function volley(ship: SkyshipsShip, target: SkyshipsShip, { nowFt, laterFt }: Ranges): SkyshipsCommand | undefined {
  if (ship.volleyed || archersOf(ship, false, ship.archersBusy) === 0) return undefined;
  if (target.state.standing === 0 && !target.design.body.monster) return undefined;
  const bandAt = (feet: number) => bandOf(feet, -1, bowNormalFt(ship, false), bowLongFt(ship, false));
  const now = bandAt(nowFt);
  if (bandAt(laterFt) <= now)
    return now === OUT_OF_RANGE ? undefined : against(ship, 'skyship-archery-attacks', target);
  const command = against(ship, READY, target);
  command.weapon = 'archers';
  return command;
}

/** The next attack of the turn, once the move is declared. */
export function attack(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  ctx: SkyshipsContext,
): SkyshipsCommand | undefined {
  const ranges = rangesTo(battle, ship, target, ctx);
  const angle = angleTo(battle, ship, target);
  if (angle === 90) return undefined;
  const shot = angle > STEEP_DEGREES ? undefined : siegeShot(ship, target, ranges, ctx);
  return shot ?? fireArrows(battle, ship, target, ranges) ?? volley(ship, target, ranges);
}
