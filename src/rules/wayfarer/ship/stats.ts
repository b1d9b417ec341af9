import { abilityModifier, clamp } from '../../core/numbers';
import type { Trace } from '../../core/trace';
import { plus } from '../../core/words';
import type { ShipBoon } from '../data/shapes/boon';
import { HIGHEST_LEVEL, ratingAt } from './caster-level';
import type { WayfarerCondition } from './condition';
import type { WayfarerDesign } from './design';
import { boonOf } from './items';

/** A condition, with what only a battle adds to it. */
export interface Situation extends WayfarerCondition {
  /** The level that a tinkered helm or a lifejammer rolled, or that of a pilot who took over. */
  helmLevel?: number;
  /** From spells and actions. A penalty cannot stop the ship. */
  speedBonus?: number;
  /** No pilot, a stall or a grapple. */
  stopped?: boolean;
  /** The crew is aboard, but paralyzed or too sick to work. */
  idle?: boolean;
}

export interface Stats {
  ac: number;
  maxHp: number;
  hp: number;
  damageThreshold: number;
  dex: number;
  dexModifier: number;
  movementRating: number;
  helmLevel: number;
  helmRating: number;
  speedHexes: number;
  freeTurns: number;
  initiativeBonus: number;
  /** Those able to work. */
  crewCount: number;
  shortOfCrew: boolean;
  /** The hands left over to work weapons. */
  spareCrew: number;
  /** Out of hit points, or holed too often. */
  wrecked: boolean;
  /** Whether the drive can move the ship at all. */
  powered: boolean;
  /** What its items do now, woken ones included. */
  boon: ShipBoon;
}

/** A battle asks for the same sum again and again. */
const lastBoons = new WeakMap<WayfarerDesign, { awake: string; boon: ShipBoon }>();

function boonNow(design: WayfarerDesign, { activeItems }: Situation): ShipBoon {
  if (!activeItems?.length) return design.boon;
  const awake = activeItems.join();
  const last = lastBoons.get(design);
  if (last?.awake === awake) return last.boon;
  const boon = boonOf(design.items, ({ key, activation }) => !activation || activeItems.includes(key));
  lastBoons.set(design, { awake, boon });
  return boon;
}

export const isPilotDrained = ({ pilot }: WayfarerDesign, { pilotMaxHpLost = 0 }: WayfarerCondition): boolean =>
  pilotMaxHpLost >= pilot.maxHp;

/** Whether the spell that summoned the ship has run out. */
export const hasFaded = ({ lifeMinutes, condition }: WayfarerDesign): boolean =>
  lifeMinutes !== undefined && (condition.summonedMinutes ?? 0) >= lifeMinutes;

function spareCrewOf(design: WayfarerDesign, crewCount: number, boon: ShipBoon): number {
  if (design.statBlock || design.hull.selfSufficient) return Infinity;
  return crewCount + (boon.fillsCrew ? design.body.crewMin : 0) - design.crewNeeded;
}

function speedOf({ drive }: WayfarerDesign, now: Stats, situation: Situation, trace: Trace | undefined): number {
  if (!now.powered || now.wrecked || situation.stopped || now.boon.anchors) {
    trace?.add('speed-floor', 'Wrecked, held or without power, it has Speed 0.');
    return 0;
  }
  const { speedBonus = 0, speedLoss = 0 } = situation;
  const sum = now.movementRating + now.helmRating + speedBonus;
  trace?.add(
    'Speed',
    `Speed is Movement Rating ${now.movementRating} + Helm Rating ${now.helmRating}${speedBonus ? plus(speedBonus) : ''} = ${sum}.`,
  );
  const full = Math.max(1, (drive.played ? sum * 2 : sum) - speedLoss);
  if (full !== sum)
    trace?.add(
      'speed-floor',
      `${drive.played ? 'Doubled by the bard, less' : 'Less'} ${speedLoss} lost and at least 1, it is ${full}.`,
    );
  if (!now.shortOfCrew) return full;
  const half = Math.floor(full / 2);
  trace?.add('Ship running', `${now.crewCount} hands are too few, which halves it to ${half}.`);
  return half;
}

/** The ship's figures in a given state. The sheet, voyages and battles all read them here. */
export function stats(design: WayfarerDesign, situation: Situation = design.condition, trace?: Trace): Stats {
  const { body, drive } = design;
  const boon = boonNow(design, situation);
  const dex = body.dex + (boon.dexBonus ?? 0);
  const dexModifier = abilityModifier(dex);
  const maxHp = Math.max(0, body.hp - (situation.maxHpLost ?? 0));
  const hp = situation.hp ?? maxHp;
  const helmLevel = clamp(situation.helmLevel ?? drive.level - (situation.hitDiceLost ?? 0), 0, HIGHEST_LEVEL);
  const helmRating = drive.scale === 'none' ? drive.fixedRating : ratingAt(drive.scale, helmLevel);
  if (drive.scale !== 'none')
    trace?.add('Helm Rating', `Level ${helmLevel} on a ${drive.scale} helm is rating ${helmRating}.`);
  const crewCount = Math.max(0, design.crew.count - (situation.crewLoss ?? 0));
  const spareCrew = spareCrewOf(design, crewCount, boon);
  const now: Stats = {
    ac: body.ac + (boon.acBonus ?? 0),
    maxHp,
    hp,
    damageThreshold: body.damageThreshold,
    dex,
    dexModifier,
    movementRating: body.movementRating + dexModifier - abilityModifier(body.dex),
    helmLevel,
    helmRating,
    speedHexes: 0,
    freeTurns: body.turnsFreely ? Math.max(0, dexModifier) : 0,
    initiativeBonus: dexModifier + (boon.initiativeBonus ?? 0),
    crewCount,
    shortOfCrew:
      spareCrew < 0 || (situation.idle === true && crewCount > 0 && !boon.fillsCrew && !design.hull.selfSufficient),
    spareCrew: Math.max(0, spareCrew),
    wrecked: hp === 0 || (situation.holes ?? 0) >= design.holeLimit,
    powered:
      !situation.helmBroken &&
      !isPilotDrained(design, situation) &&
      !hasFaded(design) &&
      (drive.scale === 'none' || helmLevel > 0) &&
      (crewCount > 0 || spareCrew === Infinity),
    boon,
  };
  now.speedHexes = speedOf(design, now, situation, trace);
  return now;
}
