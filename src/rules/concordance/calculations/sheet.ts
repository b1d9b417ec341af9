import { calculation } from '../../core/calculations/calculation';
import { type Cost, sheetAnswer, SheetWeapon, ShipStats, withShip } from '../../core/calculations/sheet.shapes';
import { sumOf, tidy } from '../../core/numbers';
import { Bonus, Choice, Decimal, Flag, Gold, Int, Nested, Text } from '../../core/shapes/fields';
import { Bill } from '../../core/ship/bill';
import { plus } from '../../core/words';
import type { ConcordanceContext } from '../data/catalog';
import { type ConcordanceAmmunition, POWDER_GP_PER_LB } from '../data/ammunition';
import { CREW_QUALITIES, type CrewQuality } from '../data/crews';
import { LANDING_SURFACES, type LandingSurface } from '../data/hulls';
import { CrewActions } from '../data/weapons';
import type { MountedWeapon } from '../ship/armament';
import { shipAt } from '../ship/build';
import { forgeTons } from '../ship/drive';
import { budgetsOf, problemsOf, stowageOf, turretFor } from '../ship/legality';
import { fits } from '../ship/magazine';
import { ConcordanceSpec } from '../ship/ship.shapes';
import type { ConcordanceDesign, ConcordanceShipState } from '../ship/state';
import { crewOf, initiativeBonus, maneuverability, shipRating, shortHandedPenalty } from '../ship/stats';

class ConcordanceStats extends ShipStats {
  @Int('Maneuverability Points, less any for damage or a short crew.') maneuverabilityPoints?: number;
  @Text("The hull's material.") material?: string;
  @Int("The best Ship's Rating.") shipRatingMax?: number;
  @Int('Kinetic energy for each hex of a straight run.') kineticEnergyPerHex?: number;
  @Bonus('The bonus to initiative.') initiativeBonus?: number;
  @Choice("The crew's status.", 'CrewQuality', CREW_QUALITIES) crewQuality?: CrewQuality;
  @Choice('Where it can land safely.', 'LandingSurface', LANDING_SURFACES) landingSurface?: LandingSurface;
  @Decimal('The part of the hull that its forges fill.') forgeTons?: number;
  @Int('Places in life boats.') lifeBoatSeats?: number;
}

class ConcordanceSheetWeapon extends SheetWeapon {
  @Nested('Actions to load, aim and fire.', CrewActions) crewActions?: CrewActions;
  @Int('Hex sides clockwise from the bow.') facing?: number;
  @Flag('Whether it sits on a turret.') turret?: boolean;
  @Flag('Whether it has a specialist.') specialist?: boolean;
  @Decimal('The cargo space that it takes, outside a free mount.') cargoTons?: number;
  @Int('Its hit points now, if it is damaged.') currentHp?: number;
  @Gold('The price of one shot, powder included.') shotCostGp?: number;
}

const perShotGp = ({ costGp, shotsPerPurchase = 1 }: ConcordanceAmmunition): number | undefined =>
  costGp === undefined ? undefined : tidy(costGp / shotsPerPurchase);

function sheetWeapon(
  weapon: MountedWeapon,
  { condition }: ConcordanceShipState,
  ctx: ConcordanceContext,
): ConcordanceSheetWeapon {
  const { key, entry, free, tonnage, crew } = weapon;
  const { id, name, mount } = entry;
  const cargoTons = free ? undefined : tonnage;
  if (weapon.ram) return { key, id, name, mount, cargoTons, crew: crew || undefined };
  const shot = ctx.catalog.list('ammunition').find((kind) => fits(kind, weapon));
  const shotGp = shot && perShotGp(shot);
  const hp = condition.weaponHp[weapon.index];
  return {
    key,
    id,
    name,
    mount,
    attackBonus: weapon.attackBonus,
    damage: entry.damage,
    rangeFt: entry.rangeFt,
    rangeHexes: weapon.rangeHexes,
    crew,
    crewActions: weapon.actions,
    ac: weapon.ac,
    hp: weapon.hp,
    currentHp: hp === weapon.hp ? undefined : hp,
    facing: weapon.facing,
    turret: weapon.turret,
    specialist: weapon.specialist,
    cargoTons,
    shotCostGp: shotGp === undefined ? undefined : shotGp + (shot?.powderLb ?? 0) * POWDER_GP_PER_LB,
  };
}

/** The powder that the shot for the ship's weapons will burn, beyond what its kegs and horns hold. */
function powderToBuyLb({ ammunition, equipment }: ConcordanceDesign): number {
  const burnt = sumOf(ammunition, ({ entry, count }) =>
    entry.weaponIds || entry.weaponFamily ? count * (entry.powderLb ?? 0) : 0,
  );
  return tidy(burnt - sumOf(equipment, ({ entry, count }) => count * (entry.powderLb ?? 0)));
}

/** A helm that comes with a magic item is billed as that item. */
const isWorn = ({ magicItems, spec }: ConcordanceDesign, helmId: string): boolean =>
  magicItems.some(({ entry }) => entry.helmId === helmId) && spec.helm?.id !== helmId && spec.backupHelm?.id !== helmId;

function costOf(design: ConcordanceDesign, ctx: ConcordanceContext): Cost {
  const { hull } = design;
  const bill = new Bill();
  bill.add(hull, 1, hull.costGp);
  for (const { entry, count, costGp } of new Set(design.drives))
    if (!isWorn(design, entry.id)) bill.add(entry, count, costGp);
  for (const weapon of design.weapons) {
    if (!weapon.builtIn) bill.add(weapon.entry, 1, weapon.costGp);
    const turret = turretFor(weapon, ctx);
    if (turret) bill.add(turret, 1, turret.costGp);
  }
  for (const { entry, count, costGp } of [...design.refits, ...design.equipment]) {
    bill.add(
      entry,
      count,
      costGp ?? (entry.costGpPerTon === undefined ? undefined : entry.costGpPerTon * hull.tonnage),
    );
  }
  for (const { entry, count, costGp } of design.magicItems) bill.add(entry, count, costGp);
  for (const { entry, count, choice } of design.ammunition) bill.add(entry, count, choice.costGp ?? perShotGp(entry));
  const powderLb = powderToBuyLb(design);
  if (powderLb > 0) {
    bill.add({ id: 'gunpowder', name: 'Gunpowder' }, 1, powderLb * POWDER_GP_PER_LB);
    ctx.trace?.add(
      'cannon-powder',
      `The shot needs ${powderLb} lb of powder that is not aboard, at ${POWDER_GP_PER_LB} gp a pound.`,
    );
  }
  const { cost } = bill;
  ctx.trace?.add(
    'ship-price',
    `The price is ${cost.lines.map(({ name, costGp }) => `${costGp} (${name})`).join(' + ') || 0} = ${cost.totalGp} gp. Unpriced: ${cost.unpriced.join(', ') || 'nothing'}.`,
  );
  return cost;
}

function explainCrew(ship: ConcordanceShipState, ctx: ConcordanceContext): void {
  const { hull, weapons, crew } = ship.design;
  const hands = crewOf(ship);
  const needed = hull.crewMin + sumOf(weapons, (weapon) => weapon.crew);
  const penalty = shortHandedPenalty(ship.design, hands);
  if (hands > hull.crewMax) ctx.warnings.add(`A crew of ${hands} is over the maximum of ${hull.crewMax}.`);
  if (hands < needed)
    ctx.warnings.add(`A crew of ${hands} is short of the ${needed} needed for the rigging and every weapon.`);
  if (penalty > 0)
    ctx.trace?.add('sailing-crew', `${hands} of the ${hull.crewMin} sailors needed costs ${penalty} MP.`);
  const points = maneuverability(ship);
  ctx.trace?.add(
    'initiative',
    `Initiative is MP ${points}${plus(initiativeBonus(ship) - points)} for the ${crew.quality} crew = ${initiativeBonus(ship)}.`,
  );
}

function statsOf(ship: ConcordanceShipState, usedTons: number): ConcordanceStats {
  const { hull, crew, helm, equipment, spec } = ship.design;
  return {
    ac: hull.ac,
    hp: hull.hp,
    currentHp: spec.condition?.hp,
    damageThreshold: hull.damageThreshold,
    material: hull.material,
    tonnage: hull.tonnage,
    cargoTons: tidy(hull.cargoTons - usedTons),
    crewMin: hull.crewMin,
    crewMax: hull.crewMax,
    crewCount: crewOf(ship),
    crewQuality: crew.quality,
    lengthFt: hull.lengthFt,
    beamFt: hull.beamFt,
    landingSurface: hull.landingSurface,
    maneuverabilityPoints: maneuverability(ship),
    shipRatingMax: shipRating(ship),
    kineticEnergyPerHex: hull.kineticEnergyPerHex,
    initiativeBonus: initiativeBonus(ship),
    forgeTons: forgeTons(helm.dwarves) || undefined,
    lifeBoatSeats: sumOf(equipment, ({ entry, count }) => count * (entry.seats ?? 0)) || undefined,
  };
}

export const sheet = calculation({
  summary: "A ship's figures, price and legality.",
  input: withShip(ConcordanceSpec),
  answer: sheetAnswer(ConcordanceStats, ConcordanceSheetWeapon),
  examples: [
    { ship: { hull: 'wasp', weapons: [{ id: 'heavy-ballista' }, { id: 'light-ballista', turret: true }] } },
    { ship: { hull: 'hammership', crew: { quality: 'trained' }, modifications: [{ id: 'plating' }] } },
    { ship: { customHull: { lengthFt: 100, beamFt: 20, material: 'iron', maneuverabilityPoints: 2, crewMin: 6 } } },
  ],
  run(input, ctx: ConcordanceContext) {
    const ship = shipAt('ship', input.ship, ctx);
    const { design } = ship;
    const stowage = stowageOf(design, ctx);
    const stats = statsOf(ship, stowage.usedTons);
    ctx.trace?.add(
      'weapon-mounts',
      `Cargo space is ${design.hull.cargoTons} − ${stowage.usedTons} = ${stats.cargoTons} tons, with ${stowage.armamentTons} gone to extra weapons and turrets.`,
    );
    explainCrew(ship, ctx);
    const problems = problemsOf(design, stowage, ctx);
    return {
      legal: problems.length === 0,
      problems,
      stats,
      weapons: design.weapons.map((weapon) => sheetWeapon(weapon, ship, ctx)),
      budgets: budgetsOf(ship, stowage),
      cost: costOf(design, ctx),
    };
  },
});
