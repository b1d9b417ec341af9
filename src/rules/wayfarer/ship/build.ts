import { sumOf, tidy } from '../../core/numbers';
import { checkCharacter } from '../../core/people/person';
import { atPath, invalidRequest, oneOf } from '../../core/problem';
import { fittings, refuseRepeatedKeys } from '../../core/ship/fittings';
import { MINUTES_PER_DAY } from '../../core/units';
import type { WayfarerContext } from '../data/context';
import { DAILY_WORKS } from '../data/daily-works';
import { crewFor, enchant, type FittedWeapon, weaponFittingsOf, weaponKeyed, weaponsOf } from './armament';
import { classesOf } from './caster-level';
import type { WayfarerCondition } from './condition';
import { crewOf } from './crew';
import type { Drive, Frame, ShipItem, ShipPilot, ShipWeapon, WayfarerDesign } from './design';
import { driveOf, fitRudder } from './drive';
import { frameOf } from './frame';
import { pilotLevels, usualHp, withHelmsman } from './helmsman';
import { boonOf, itemsOf } from './items';
import { refit } from './refit';
import type { WayfarerSpec } from './spec';
import { talentOf } from './talents';

const FEWEST_HOLES = 5;
const TONS_PER_HOLE = 10;
/** A lifejammer's d20 should not kill a pilot whose hit points nobody gave. */
const LEAST_PILOT_HP = 30;

const DAILY_WORK_IDS = DAILY_WORKS.map(({ id }) => id);

function pilotOf(spec: WayfarerSpec, drive: Drive, ctx: WayfarerContext): ShipPilot {
  const { pilot = {}, coPilots } = spec;
  // A machine never asks for the pilots' classes, but a misspelt one is still an error.
  classesOf(pilot, '/pilot');
  coPilots?.forEach((one, index) => classesOf(one, `/coPilots/${index}`));
  return {
    maxHp: pilot.hp ?? Math.max(LEAST_PILOT_HP, usualHp(pilotLevels(spec, drive).level)),
    spellAttackBonus: pilot.spellAttackBonus ?? 0,
    conSaveBonus: pilot.conSaveBonus ?? 0,
    mentalSaveBonus: pilot.mentalSaveBonus ?? 0,
    talent: talentOf(pilot.feats, '/pilot/feats', ctx),
  };
}

function enoughCrew(frame: Frame, fitted: readonly FittedWeapon[], spec: WayfarerSpec, ctx: WayfarerContext): number {
  if (frame.statBlock) return frame.statBlock.crewCount;
  const gunners = frame.hull.selfSufficient
    ? 0
    : sumOf(fitted, ({ entry, count }) => count * crewFor(entry, frame, ctx));
  return Math.max(frame.body.crewMin + gunners, 1 + (spec.coPilots?.length ?? 0));
}

function cargoUsed({ hull }: Frame, fitted: readonly FittedWeapon[], spec: WayfarerSpec): number {
  const weaponTons = sumOf(fitted, ({ entry, choice, count }) => {
    const shotTons = entry.hullIds || hull.armament?.some(({ id }) => id === entry.id) ? (hull.shotTons ?? 0) : 0;
    return count * ((entry.weightTons ?? 0) + shotTons * (choice.shots ?? 0));
  });
  return tidy(weaponTons + sumOf(spec.cargo ?? [], ({ tons }) => tons));
}

function checked(
  condition: WayfarerCondition,
  fullHp: number,
  weapons: readonly ShipWeapon[],
  items: readonly ShipItem[],
): WayfarerCondition {
  const maxHp = Math.max(0, fullHp - (condition.maxHpLost ?? 0));
  if ((condition.hp ?? 0) > maxHp) throw invalidRequest(`It has at most ${maxHp} hit points.`, '/condition/hp');
  refuseRepeatedKeys(condition.weapons, '/condition/weapons');
  const hurt = condition.weapons?.map((state, index) => {
    const path = `/condition/weapons/${index}`;
    const { key, fullHp: full } = weaponKeyed(weapons, state.key, `${path}/key`);
    if ((state.hp ?? 0) > full) throw invalidRequest(`${key} has at most ${full} hit points.`, `${path}/hp`);
    return { ...state, key };
  });
  const active = condition.activeItems?.map((key, index) => {
    const wakeable = items.filter(({ activation }) => activation).map((item) => item.key);
    return oneOf('item aboard to wake called', key, wakeable, `/condition/activeItems/${index}`);
  });
  return { ...condition, ...(hurt && { weapons: hurt }), ...(active && { activeItems: active }) };
}

/** Works out all that is fixed about a ship. It takes an illegal build too: only the sheet judges one. */
export function build(given: WayfarerSpec, ctx: WayfarerContext): WayfarerDesign {
  refuseRepeatedKeys(given.characters, '/characters');
  given.characters?.forEach((character, at) => checkCharacter(character, `/characters/${at}`));
  const spec = withHelmsman(given);
  const frame = frameOf(spec, ctx);
  const { hull, body } = frame;
  const items = itemsOf(spec, ctx);
  const boon = boonOf(items, ({ activation }) => !activation);
  const weaponFittings = weaponFittingsOf(frame, spec, ctx);
  const modifications = fittings(ctx.catalog, 'modifications', spec.modifications, '/modifications');
  const rudder = fitRudder(frame, spec, boon, ctx);
  refit(body, modifications, ctx);
  const crew = crewOf(spec, enoughCrew(frame, weaponFittings, spec, ctx), ctx);
  const drive = rudder ?? driveOf(frame, spec, crew.living, ctx);
  const dailyWorks = (spec.dailyWorks ?? []).map((id, index) =>
    oneOf('daily work', id, DAILY_WORK_IDS, `/dailyWorks/${index}`),
  );
  const weapons = weaponsOf(weaponFittings, frame, spec, dailyWorks.includes('upkeep-weapons'), ctx);
  enchant(weapons, items, ctx);
  const equipment = fittings(ctx.catalog, 'equipment', spec.equipment, '/equipment');
  return {
    spec,
    hull,
    body,
    statBlock: frame.statBlock,
    immunities: frame.immunities,
    resistances: frame.resistances,
    hullCostGp: spec.hullCostGp ?? hull.costGp,
    drive,
    pilot: pilotOf(spec, drive, ctx),
    crew,
    weapons,
    weaponFittings,
    modifications,
    equipment,
    ammunition: fittings(ctx.catalog, 'ammunition', spec.ammunition, '/ammunition'),
    items,
    boon,
    dailyWorks,
    crewNeeded: dailyWorks.includes('training-upkeep') ? Math.ceil(body.crewMin / 2) : body.crewMin,
    woodLb: sumOf(equipment, ({ entry, count }) => count * (entry.woodLb ?? 0)),
    cargoUsedTons: cargoUsed(frame, weaponFittings, spec),
    holeLimit: Math.max(FEWEST_HOLES, Math.floor(body.tonnage / TONS_PER_HOLE)),
    lifeMinutes: hull.summoning?.days && !spec.fromItem ? hull.summoning.days * MINUTES_PER_DAY : undefined,
    condition: spec.condition ? checked(spec.condition, body.hp, weapons, items) : {},
  };
}

/** Builds the `ship` of a request. */
export const shipOf = (input: { ship: WayfarerSpec }, ctx: WayfarerContext): WayfarerDesign =>
  atPath('/ship', () => build(input.ship, ctx));
