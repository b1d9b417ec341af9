import { chanceToHit, meanPast, varianceOf } from '../../../core/captains/estimates';
import { meanOf } from '../../../core/dice/expression';
import { mapped, memoized } from '../../../core/objects';
import { vitalsOf } from '../../../core/people/vitals';
import type { SkyshipsContext } from '../../ship/context';
import { skeletonOf } from '../../ship/crew';
import type { DamageRoll, SkyshipsDesign } from '../../ship/design';
import { combatSpeedFt, FEET_PER_MPH } from '../../ship/handling';
import { statusOf } from '../../ship/state';
import { ramMph } from '../attacks/ram';
import { HALF_COVER, THREE_QUARTERS_COVER } from '../attacks/strike';
import type { SkyshipsBattle, SkyshipsShip } from '../battle';
import { fightersOf, mayBoard } from '../deck-fight';
import type { Foe } from './foe';

const D6 = { count: 1, sides: 6, bonus: 0 };
/** Each sailor who falls also stops shooting, where a hull at 0 may still survive its death saves and fight on. */
const WORTH = { crew: 1.5, hull: 0.5 };
/** Boarders meet the whole crew, since even the last hands leave the sails to defend it. */
const ODDS_TO_BOARD = 1.5;

/** What one hit takes off a hull. */
export function hullDamageOf(damage: readonly DamageRoll[], { body, threshold }: SkyshipsDesign, ctx: SkyshipsContext) {
  let total = 0;
  for (const { dice, type } of damage) {
    if (type && body.immunities.includes(type)) continue;
    const resisted = type !== undefined && body.resistances.includes(type);
    const halveFirst = resisted && ctx.houseRules.is('threshold-and-resistance', 'resistance-first');
    total += meanPast(threshold * (halveFirst ? 2 : 1), meanOf(dice), varianceOf(dice)) / (resisted ? 2 : 1);
  }
  return total;
}

/** The hull points that a ram which hits takes off each ship. */
interface Impact {
  dealt: number;
  recoil: number;
}

function impactOf(mph: number, { prow, threshold }: SkyshipsDesign, victim: SkyshipsDesign): Impact {
  const [mean, variance] = [mph * meanOf(D6), mph * varianceOf(D6)];
  return {
    dealt: meanPast(victim.threshold, mean + (prow ? mph * meanOf(prow) : 0), variance),
    recoil: meanPast(threshold, mean / 2, variance / 4),
  };
}

/** What one design can do to another and suffer from it, worked out once. The enemy is piloted like the ship itself. */
export interface Matchup {
  /** For each engine, what one hit takes off the enemy's hull. */
  hullDamage: number[];
  /** With the sails manned. */
  speedFt: number;
  enemySpeedFt: number;
  ram: Impact;
  enemyRam: Impact;
}

function appraise(design: SkyshipsDesign, seen: SkyshipsDesign, ctx: SkyshipsContext): Matchup {
  const whole = { ...design, spec: { ...design.spec, condition: undefined } };
  const state = { ...statusOf(whole), handlers: design.body.crewMin };
  const ship = { design, state, vitals: vitalsOf(design.people), key: '', name: '' };
  const speedFt = combatSpeedFt(ship, 'tactical');
  const hasCreature = design.body.monster ?? seen.body.monster;
  const enemySpeedFt = hasCreature ? speedFt : speedFt + FEET_PER_MPH * (seen.speedMph - design.speedMph);
  return {
    hullDamage: mapped(design.engines, ({ damage }) => hullDamageOf(damage, seen, ctx)),
    speedFt,
    enemySpeedFt,
    ram: impactOf(ramMph(ship, speedFt, ctx), design, seen),
    enemyRam: impactOf(ramMph({ ...ship, design: seen }, Math.max(0, enemySpeedFt), ctx), seen, design),
  };
}

const matchups = memoized((_design: SkyshipsDesign) => new WeakMap<SkyshipsDesign, Matchup>());

export function matchupOf({ design }: SkyshipsShip, foe: Foe, ctx: SkyshipsContext): Matchup {
  const known = matchups(design);
  let matchup = known.get(foe.design);
  if (!matchup) known.set(foe.design, (matchup = appraise(design, foe.design, ctx)));
  return matchup;
}

// Worth is the share of a victory that one hit point is.

export const hullWorthOf = ({ body }: SkyshipsDesign, hp: number): number =>
  hp <= 0 ? 0 : (body.monster ? 1 : WORTH.hull) / hp;

export const crewWorthOf = ({ crew }: SkyshipsDesign, standing: number): number =>
  standing === 0 ? 0 : (WORTH.crew * Math.max(1, crew.count)) / (Math.max(1, crew.poolHp) * standing);

/** The AC of the enemy's sailors, behind their cover. */
export const sailorAc = ({ design }: Foe, bySiege: boolean): number =>
  (design.crew.squads[0]?.ac ?? 0) + (bySiege ? THREE_QUARTERS_COVER : HALF_COVER);

/** What one of the ship's arrows is worth at normal range, and its chance of hitting. */
export function arrowAt({ design, state }: SkyshipsShip, foe: Foe): { worth: number; chance: number } {
  const { monster, ac } = foe.design.body;
  const chance = chanceToHit(state.crewLevel + state.ballad, monster ? ac : sailorAc(foe, false));
  const each = monster
    ? hullWorthOf(foe.design, foe.hp) / (monster.huge ? 1 : 3)
    : crewWorthOf(foe.design, foe.standing);
  return { worth: meanOf(design.crew.bow) * each, chance };
}

/** Bows thin a crew as well as swords do, so a veteran boards a ship that can still sail only when it is at hand. */
export function wantsToBoard(battle: SkyshipsBattle, ship: SkyshipsShip, foe: Foe): boolean {
  const { monster } = ship.design.body;
  if (foe.design.body.monster || ship.state.keptBack !== undefined || fightersOf(ship) === 0) return false;
  // A creature too small to ram has no other attack.
  if (ship.tactics === 'board' || foe.standing === 0 || monster?.huge === false) return true;
  const fighters = ship.state.standing - skeletonOf(ship.design.body.crewMin);
  return (
    fighters >= ODDS_TO_BOARD * foe.standing &&
    (foe.isHulk || (ship.skill !== 'green' && mayBoard(battle, ship, foe.ship)))
  );
}
