import type { Combatant } from '../../../core/encounter/battle';
import { mapped } from '../../../core/objects';
import { vitalsOf } from '../../../core/people/vitals';
import type { Arm, BattleDesign } from './design';
import { refresh } from './figures';
import { handsOf } from './hands';
import { freshTurn, type Gun, itemAt, PLAIN_SHOT, type Soul, type WayfarerShip } from './ship';
import { spelledOut } from './statuses';
import { spentByItems } from './used-items';

const UPKEPT_WEAPONS = 3;

/** The weapons that Upkeep Weapons looks after. */
export const upkeptArms = ({ arms, dailyWorks }: BattleDesign): readonly Arm[] =>
  dailyWorks.includes('upkeep-weapons') ? arms.filter(({ hp }) => hp !== undefined).slice(0, UPKEPT_WEAPONS) : [];

export function gunsOf(design: BattleDesign): Gun[] {
  const { arms, condition } = design;
  const upkept = upkeptArms(design);
  return mapped(arms, (arm, at) => {
    const state = condition.weapons?.find(({ key }) => key === arm.key);
    const hp = state?.hp ?? arm.hp;
    const stocked = arm.kind === 'siege' && arm.startsLoaded && arm.shots !== 0;
    return {
      at,
      hp,
      tempHp: 0,
      disabled: state?.disabled === true || (hp === 0 && arm.hp !== undefined),
      ruined: state?.ruined === true,
      setUp: stocked || !arm.entry.needsSetUp,
      loaded: stocked || arm.entry.selfLoading === true,
      shot: PLAIN_SHOT,
      aimed: false,
      shots: stocked && arm.shots !== undefined ? arm.shots - 1 : arm.shots,
      upkept: upkept.includes(arm) && !condition.spentUpkeep?.some(({ key }) => key === arm.key),
      acted: false,
    };
  });
}

export const soulsOf = ({ people, condition, crew, statBlock }: BattleDesign): Soul[] =>
  mapped(vitalsOf(people), (vitals, at) => {
    const { maxHp, points, talent, named } = itemAt(people, at);
    const maxHpLost = at === 0 ? Math.min(maxHp, condition.pilotMaxHpLost ?? 0) : 0;
    const lostWithCrew = !named && !statBlock && crew.count > 0 && crew.living === 0;
    const { stable, deathSuccesses, deathFailures, conditions, slots, sustained } = vitals;
    // prettier-ignore
    return {
      at, stable, deathSuccesses, deathFailures, conditions, slots, sustained, points, maxHpLost, tempHp: 0,
      hp: lostWithCrew ? 0 : Math.min(vitals.hp, maxHp - maxHpLost),
      dead: vitals.dead || lostWithCrew || maxHpLost === maxHp,
      acted: 'no', usedFreeAction: false, usedFreeAim: false, reacted: false, sustainsPowercast: false,
      freeStunts: talent.freeStunts ?? 0,
    };
  });

/** A ship as its condition has it, at the middle of the map. */
export function shipOf(bare: Combatant<BattleDesign>): WayfarerShip {
  const { design, index, key, name, side, tactics, fleeBelowHp, skill, autopilot, out, capturedBy, revealedTo } = bare;
  const { condition } = design;
  const maxHpLost = condition.maxHpLost ?? 0;
  // prettier-ignore
  const ship: WayfarerShip = {
    design, index, key, name, side, tactics, fleeBelowHp, skill, stance: undefined, autopilot, out, capturedBy, revealedTo,
    ac: 0, maxHp: 0, threshold: 0, speed: 0, freeTurns: 0, dexModifier: 0, attackBonus: 0, crewCount: 0, spareCrew: 0, statues: 0,
    position: { q: 0, r: 0 }, facing: 0, initiative: 0, driftHexes: 0, inGrapple: false, seat: 0, helmLevel: undefined,
    hp: condition.hp ?? Math.max(0, design.body.hp - maxHpLost),
    maxHpLost,
    tempHp: condition.tempHp ?? 0,
    holes: condition.holes ?? 0,
    fires: condition.fires ?? 0,
    speedLoss: condition.speedLoss ?? 0,
    crewLoss: Math.min(handsOf(design), condition.crewLoss ?? 0),
    helmBroken: condition.helmBroken ?? false,
    hitDiceLost: condition.hitDiceLost ?? 0,
    airUsedDays: condition.airUsedDays ?? 0,
    activeItems: condition.activeItems?.slice() ?? [],
    downed: 0, wounded: [], statuses: design.hull.invisible ? [spelledOut({ id: 'invisible' })] : [], spent: spentByItems(design),
    guns: gunsOf(design),
    vitals: soulsOf(design),
    stocks: mapped(design.stocks, ({ count }) => count),
    woodLb: design.woodLb,
    turn: freshTurn(),
  };
  refresh(ship);
  return ship;
}
