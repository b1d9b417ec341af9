import { calculation } from '../../core/calculations/calculation';
import { type Cost, sheetAnswer, SheetWeapon, ShipStats, withShip } from '../../core/calculations/sheet.shapes';
import { Mount } from '../../core/catalog/figures';
import { tidy } from '../../core/numbers';
import { Bonus, Choice, Decimal, Int, Nested } from '../../core/shapes/fields';
import { Bill } from '../../core/ship/bill';
import { totalOf } from '../../core/ship/totals';
import type { SkyshipsContext } from '../ship/context';
import { archerLimit } from '../ship/crew';
import type { SiegeEngine, SkyshipsDesign } from '../ship/design';
import {
  adrift,
  combatSpeedFt,
  initiativeBonus,
  isPowered,
  maneuverBonus,
  modeMph,
  ownMph,
  traceManeuverBonus,
  traceSpeed,
} from '../ship/handling';
import { judge, type Room, roomIn } from '../ship/limits';
import { SkyshipsSpec } from '../ship/ship.shapes';
import { CREW_STATES, crewState, type CrewState, engineAt, shipIn, type SkyshipsShipState } from '../ship/state';
import { ARMED_CARAVEL, BARE_CARAVEL, REFITTED_CARAVEL } from './examples';

class SkyshipsStats extends ShipStats {
  @Int("The rigging's points when whole.") cripplingPoints?: number;
  @Int("The rigging's points now, where `condition` gives them.") currentCripplingPoints?: number;
  @Int('Room for people who do not work the ship.') passengers?: number;
  @Nested('Places for weapons, concealed ports included.', Mount, { list: true }) mounts?: Mount[];
  @Decimal("The ship's own speed under sail, before the pilot.") sailingSpeedMph?: number;
  @Decimal('Speed on the water.') waterSpeedMph?: number;
  @Decimal('Speed in the air.') airSpeedMph?: number;
  @Decimal('Speed in space, near other things.') tacticalSpeedMph?: number;
  @Decimal('Feet a round in a battle.') combatSpeedFt?: number;
  @Bonus('Added to maneuver checks.') maneuverBonus?: number;
  @Bonus('Added to initiative.') initiativeBonus?: number;
  @Int('The level of the crew.') crewLevel?: number;
  @Choice('Whether enough sailors handle the ship.', 'CrewState', CREW_STATES) crewState?: CrewState;
  @Int('The most archers who can shoot at once.') archersMax?: number;
  @Int('Days to fit its modifications.') refitDays?: number;
}

class SkyshipsSheetWeapon extends SheetWeapon {
  @Int('Rounds from one shot to the next, with the crew that it has.') roundsPerShot?: number;
  @Int('Damage threshold.') damageThreshold?: number;
  @Int('The sailors posted to it.') crewAssigned?: number;
}

function stats(ship: SkyshipsShipState, room: Room, ctx: SkyshipsContext): SkyshipsStats {
  const { design, state } = ship;
  const { body, spec } = design;
  const currentHp = spec.condition?.hp;
  const bonus = maneuverBonus(ship);
  if (body.monster) {
    const { speedFt, dex } = body.monster;
    return {
      ac: body.ac,
      hp: design.hp,
      currentHp,
      combatSpeedFt: speedFt,
      maneuverBonus: bonus,
      initiativeBonus: dex,
    };
  }
  const powered = isPowered(ship);
  const figures: SkyshipsStats = {
    ac: body.ac,
    hp: design.hp,
    currentHp,
    cripplingPoints: body.cripplingPoints,
    currentCripplingPoints: spec.condition?.cripplingPoints,
    damageThreshold: design.threshold || undefined,
    tonnage: body.tonnage,
    cargoTons: body.cargoTons === undefined ? undefined : tidy(room.holdTons - room.usedTons),
    passengers: body.passengers === undefined ? undefined : room.passengers,
    lengthFt: body.lengthFt,
    beamFt: body.beamFt,
    mounts: [
      { size: 'light', count: room.lightMounts },
      { size: 'heavy', count: body.heavyMounts },
    ].filter(({ count }) => count > 0),
    crewMin: body.crewMin,
    crewMax: room.complement,
    crewCount: state.standing,
    crewLevel: state.crewLevel,
    crewState: crewState(ship),
    archersMax: archerLimit(body.lengthFt),
    sailingSpeedMph: ownMph(ship),
    waterSpeedMph: powered ? modeMph(ship, 'water') : ownMph(ship),
    airSpeedMph: powered ? modeMph(ship, 'air') : undefined,
    tacticalSpeedMph: powered ? modeMph(ship, 'tactical') : undefined,
    combatSpeedFt: powered ? combatSpeedFt(ship, 'tactical') : undefined,
    maneuverBonus: bonus,
    initiativeBonus: initiativeBonus(ship),
    refitDays: totalOf(design.modifications, 'fittingDays') || undefined,
  };
  ctx.trace?.add(
    body.rule,
    `${body.name}: AC ${body.ac}, ${design.hp} hull points, ${body.cripplingPoints} crippling points, threshold ${design.threshold} and ${design.speedMph} mph of its own.`,
  );
  traceSpeed(ship, ctx);
  if (powered) {
    ctx.trace?.add(
      'Skyship Speed',
      `That makes ${figures.waterSpeedMph} mph on water (× 5), ${figures.airSpeedMph} in air (× 25), ${figures.tacticalSpeedMph} in space (× 50) and ${figures.combatSpeedFt} feet a round in combat.`,
    );
  }
  explainCrew(ship, figures, ctx);
  return figures;
}

function explainCrew(ship: SkyshipsShipState, stats: SkyshipsStats, ctx: SkyshipsContext): void {
  const { trace } = ctx;
  if (!trace) return;
  const { body, engineCrew, modifications } = ship.design;
  const { handlers, crewLevel } = ship.state;
  traceManeuverBonus(ship, ctx);
  const initiative = initiativeBonus(ship);
  trace.add(
    'initiative',
    `Initiative is ${initiative - crewLevel} for the pilot's Dexterity + ${crewLevel} for the crew = ${initiative}.`,
  );
  if (body.crewMax === undefined) {
    trace.add(
      'complement',
      `A full crew is ${stats.crewMax}: the more of two watches of ${body.crewMin}, or one and ${engineCrew} at the engines.`,
    );
  }
  trace.add(
    'undercrewed',
    `Of a crew of ${stats.crewCount}, ${handlers} handle the ship, which needs ${body.crewMin}: it rates as ${stats.crewState}.`,
  );
  trace.add('archer-limit', `A length of ${body.lengthFt} feet has room for ${stats.archersMax} archers.`);
  const slow = modifications.filter(({ entry }) => entry.fittingDays);
  if (slow[0]) {
    trace.add(
      slow[0].entry.source,
      `The refit takes ${stats.refitDays} days, for ${slow.map(({ entry }) => entry.name).join(', ')}.`,
    );
  }
}

function sheetWeapon({ state }: SkyshipsShipState, engine: SiegeEngine): SkyshipsSheetWeapon {
  const { key, entry, crew, ac, hp, minFt, normalFt, longFt } = engine;
  const { hands } = engineAt(state, engine.index);
  return {
    key,
    id: entry.id,
    name: entry.name,
    attackBonus: state.crewLevel + engine.attackBonus,
    damage: entry.damage,
    rangeFt: { min: minFt > 0 ? minFt : undefined, normal: normalFt, long: longFt },
    crew,
    crewAssigned: hands,
    roundsPerShot: engine.roundsPerShot * (hands > 0 && hands < crew ? 2 : 1),
    ac,
    hp,
    damageThreshold: engine.threshold,
    mount: engine.heavy ? 'heavy' : 'light',
  };
}

/** A share of an unpriced hull is unpriced too. */
const shareOf = (hullGp: number | undefined, percent: number | undefined): number | undefined =>
  hullGp === undefined || percent === undefined ? undefined : (hullGp * percent) / 100;

function costOf(
  { spec, body, helmFitting, weapons, modifications, ammunition, magicItems }: SkyshipsDesign,
  ctx: SkyshipsContext,
): Cost {
  const bill = new Bill();
  bill.add(body, 1, body.costGp);
  if (body.monster) return bill.cost;
  // A helm listed only as a magic item is the ship's helm, and is not counted twice.
  const helmIsItem = !spec.helm && magicItems.some(({ entry }) => entry.helmId);
  if (!helmIsItem) bill.add(helmFitting.entry, helmFitting.count, helmFitting.costGp);
  for (const fitted of [weapons, ammunition, magicItems]) {
    for (const { entry, count, costGp } of fitted) bill.add(entry, count, costGp);
  }
  for (const { entry, count, costGp } of modifications)
    bill.add(entry, count, costGp ?? shareOf(body.costGp, entry.costPercent));
  const { cost } = bill;
  ctx.trace?.add(
    body.rule,
    `The cost is ${cost.lines.map(({ costGp }) => costGp).join(' + ') || 0} = ${cost.totalGp} gp.`,
  );
  if (cost.unpriced.length > 0) ctx.trace?.add('unpriced', `Not in the total: ${cost.unpriced.join(', ')}.`);
  return cost;
}

function warn(ship: SkyshipsShipState, { warnings }: SkyshipsContext): void {
  const why = adrift(ship);
  if (why) warnings.add(`The ship sails at 1 mph and fails every maneuver check, since ${why}.`);
  else if (crewState(ship) === 'skeleton') warnings.add('A skeleton crew has disadvantage on maneuver checks.');
  if (ship.design.engines.some(({ index, crew }) => engineAt(ship.state, index).hands < crew)) {
    warnings.add('Some engines lack a full crew: they shoot half as often, or with nobody not at all.');
  }
}

export const sheet = calculation({
  summary: "A ship's figures, limits and cost.",
  input: withShip(SkyshipsSpec),
  answer: sheetAnswer(SkyshipsStats, SkyshipsSheetWeapon),
  examples: [{ ship: ARMED_CARAVEL }, { ship: BARE_CARAVEL }, { ship: REFITTED_CARAVEL }],
  run({ ship: spec }, ctx: SkyshipsContext) {
    const ship = shipIn('ship', spec, ctx);
    const { design } = ship;
    const room = roomIn(design, ctx);
    const { budgets, problems } = judge(design, room);
    warn(ship, ctx);
    return {
      legal: problems.length === 0,
      problems,
      stats: stats(ship, room, ctx),
      weapons: design.engines.map((engine) => sheetWeapon(ship, engine)),
      budgets,
      cost: costOf(design, ctx),
    };
  },
});
