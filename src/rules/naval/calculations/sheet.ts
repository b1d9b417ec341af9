import { calculation } from '../../core/calculations/calculation';
import { sheetAnswer, SheetWeapon, ShipStats, withShip } from '../../core/calculations/sheet.shapes';
import { SavingThrow } from '../../core/catalog/figures';
import { diceText } from '../../core/dice/expression';
import { tidy } from '../../core/numbers';
import { Bonus, Choice, Decimal, Id, Int, Nested, Text } from '../../core/shapes/fields';
import { omit } from '../../core/shapes/shape';
import { plus, signed } from '../../core/words';
import type { NavalContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { BY, type Cover, COVERS, type Place, PLACES, SHIP_SIZES, type ShipSize } from '../data/terms';
import { type Capacity, capacityOf, mountBudgets } from '../ship/capacity';
import { conditionsOf } from '../ship/conditions';
import { costOf } from '../ship/cost';
import { ramDiceOf } from '../ship/design';
import { cycleRounds, type SiegeEngine } from '../ship/engines';
import { changedBy } from '../ship/parts';
import { problemsOf, warnOfWeaknesses } from '../ship/problems';
import { NavalSpec } from '../ship/ship.shapes';
import { type NavalShipState, shipAt } from '../ship/state';
import { armorClass, bestSpeedFt, isBroken, maxSpeedFt, pilotModifier, sailingBonus, saveBonus } from '../ship/stats';
import { MERCHANTMAN, RAIDER } from './examples';

class NavalStats extends omit(ShipStats, 'tonnage') {
  @Int("The hull's armor class before the pilot's modifier.", { label: 'Base AC' }) baseAc?: number;
  @Choice('Size.', 'ShipSize', SHIP_SIZES) shipSize?: ShipSize;
  @Int('Its length in 30-foot squares.') squares?: number;
  @Int('The highest speed, in feet a round.') maxSpeedFt?: number;
  @Int('The highest speed under oars.') muscleSpeedFt?: number;
  @Int('The highest speed under sail, across the wind.') windSpeedFt?: number;
  @Int('The highest speed with the wind astern.') downwindSpeedFt?: number;
  @Int('The speed gained in a round.') accelerationFt?: number;
  @Decimal('Speed on a voyage.') travelSpeedMph?: number;
  @Bonus('The bonus to every saving throw.') saveBonus?: number;
  @Bonus('The bonus to sailing checks.') sailingBonus?: number;
  @Bonus('The bonus to checks for the upper hand.') upperHandBonus?: number;
  @Bonus('Added to initiative.') initiativeBonus?: number;
  @Text('The damage of a ram.') ramDice?: string;
  @Int('The part of the crew that rows.') rowers?: number;
  @Int('The hands that its engines need.') weaponCrew?: number;
  @Int('Places for passengers, which engine crews also use.') passengers?: number;
  @Id('Its control device.', { kind: 'helms' }) helmId?: string;
  @Int('The number of oars.') oars?: number;
  @Int('The number of masts.') masts?: number;
  @Int('Its 5-foot squares of sail.') sailSquares?: number;
  @Int("The sails' hit points when whole.") riggingHp?: number;
  @Int("The oars' hit points when whole.") oarsHp?: number;
  @Int('The hit points of the wheel or tiller when whole.') helmHp?: number;
  @Id('The conditions that it is in.', { list: true }) conditions?: string[];
}

class NavalSheetWeapon extends omit(SheetWeapon, 'rangeHexes') {
  @Choice('Where it stands.', 'MountPlace', PLACES) place?: Place;
  @Choice('Its cover.', 'ShipCover', COVERS) deckCover?: Cover;
  @Int('Damage threshold.') damageThreshold?: number;
  @Int('Rounds from shot to shot with a full crew.') cycleRounds?: number;
  @Nested('The save that takes the place of an attack roll.', SavingThrow) save?: SavingThrow;
}

function statsOf(ship: NavalShipState, { hold, passengers }: Capacity): NavalStats {
  const { hull, parts, refits, spec, helm, pilot, upperHandBonus, engineCrew } = ship.design;
  const { lengthFt, beamFt } = hull.given;
  return {
    ac: armorClass(ship, 'hull'),
    baseAc: hull.ac,
    hp: parts.hull.hp,
    currentHp: spec.condition?.hp,
    damageThreshold: parts.hull.threshold || undefined,
    shipSize: hull.shipSize,
    squares: hull.squares,
    lengthFt: lengthFt && changedBy(lengthFt, refits, 'lengthPercent'),
    beamFt: beamFt && changedBy(beamFt, refits, 'beamPercent'),
    maxSpeedFt: bestSpeedFt(ship),
    muscleSpeedFt: hull.oars > 0 ? maxSpeedFt(ship, BY.muscle) : undefined,
    windSpeedFt: hull.sailSquares > 0 ? maxSpeedFt(ship, BY.wind) : undefined,
    downwindSpeedFt: hull.sailSquares > 0 ? bestSpeedFt(ship, true) : undefined,
    accelerationFt: hull.accelerationFt,
    travelSpeedMph: changedBy(hull.mph, refits, 'travelPercent'),
    saveBonus: saveBonus(ship),
    sailingBonus: sailingBonus(ship),
    upperHandBonus: sailingBonus(ship) + upperHandBonus,
    initiativeBonus: pilot.initiativeBonus,
    ramDice: ship.design.fittedRam
      ? ramDiceOf(ship.design, true).map(diceText).join(' + ')
      : diceText(ship.design.ramDice),
    crewMin: hull.crewMin,
    crewMax: passengers && hull.crewMin + passengers.max,
    crewCount: ship.crew,
    rowers: hull.rowers || undefined,
    weaponCrew: engineCrew || undefined,
    passengers: passengers?.max,
    cargoTons: hold && tidy(Math.max(0, hold.max - hold.used)),
    helmId: ship.design.creature ? undefined : helm.id,
    oars: hull.oars || undefined,
    masts: hull.masts || undefined,
    sailSquares: hull.sailSquares || undefined,
    riggingHp: parts.rigging.hp || undefined,
    oarsHp: parts.oars.hp || undefined,
    helmHp: parts.helm.hp || undefined,
    conditions: conditionsOf(ship),
  };
}

function sheetWeapon({ key, entry, kind, attackBonus, place, cover }: SiegeEngine): NavalSheetWeapon {
  const { damage } = kind;
  return {
    key,
    id: entry.id,
    name: entry.name,
    attackBonus: damage && !entry.save ? attackBonus : undefined,
    damage,
    save: entry.save,
    rangeFt: entry.rangeFt,
    crew: kind.crew,
    ac: kind.natural ? undefined : kind.ac,
    hp: kind.natural ? undefined : damage ? kind.hp : entry.hp,
    damageThreshold: entry.damageThreshold,
    mount: kind.size,
    place: kind.size === undefined ? undefined : place,
    deckCover: cover,
    cycleRounds: damage && cycleRounds(kind, kind.crew),
  };
}

function explain(ship: NavalShipState, stats: NavalStats, { hold }: Capacity, { trace }: NavalContext): void {
  if (!trace) return;
  const { hull, sailingBonus: fitted } = ship.design;
  const modifier = pilotModifier(ship);
  const broken = isBroken(ship) ? ' − 2 (broken)' : '';
  trace.add('ship-table', `A ${hull.name} has AC ${hull.ac}, ${hull.hp} hp and threshold ${hull.damageThreshold}.`);
  trace.add(
    'still-ship',
    `AC is ${hull.ac}${plus(ship.speedFt > 0 ? modifier : 0)} (pilot, under way)${broken} = ${stats.ac}.`,
  );
  trace.add(
    HEADINGS.statistics,
    `Saves are ${hull.saveBonus}${plus(Math.floor(modifier / 2))} (half the pilot's modifier)${broken} = ${signed(saveBonus(ship))}.`,
  );
  trace.add(
    HEADINGS.sailingCheck,
    `Sailing checks are ${modifier} (pilot)${plus(fitted)} (modifications)${broken} = ${signed(sailingBonus(ship))}.`,
  );
  trace.add(
    'mixed-propulsion',
    `Oars give ${stats.muscleSpeedFt ?? 0} ft and sails ${stats.windSpeedFt ?? 0} ft; the most is ${stats.maxSpeedFt} ft.`,
  );
  if (stats.downwindSpeedFt)
    trace.add('mixed-propulsion', `With the wind astern, its best speed is ${stats.downwindSpeedFt} ft.`);
  trace.add('modification-stacking', `It travels at ${hull.mph} mph as built, and ${stats.travelSpeedMph} as fitted.`);
  trace.add(
    HEADINGS.upperHand,
    `Checks for the upper hand are ${sailingBonus(ship)} (sailing)${plus(ship.design.upperHandBonus)} (modifications) = ${stats.upperHandBonus}.`,
  );
  trace.add(HEADINGS.upperHand, `Initiative is the pilot's own: ${stats.initiativeBonus}.`);
  if (ship.design.fittedRam)
    trace.add(
      HEADINGS.ramming,
      `A ram deals ${diceText(ship.design.ramDice)} (hull) + ${diceText(ship.design.fittedRam)} (fitted ram) = ${stats.ramDice}.`,
    );
  if (stats.oarsHp) trace.add(HEADINGS.propulsion, `Its ${hull.oars} oars have ${stats.oarsHp} hp in all.`);
  if (stats.helmHp)
    trace.add(HEADINGS.control, `The helm is a ${ship.design.helm.name.toLowerCase()}, with ${stats.helmHp} hp.`);
  if (hold)
    trace.add(
      'modification-stacking',
      `The hold of ${hull.given.cargoTons} tons takes ${hold.max} as fitted, of which ${hold.used} are used.`,
    );
}

export const sheet = calculation({
  summary: "A ship's figures, cost and problems.",
  input: withShip(NavalSpec),
  answer: sheetAnswer(NavalStats, NavalSheetWeapon),
  examples: [{ ship: MERCHANTMAN }, { ship: RAIDER }],
  run(input, ctx: NavalContext) {
    const ship = shipAt('ship', input.ship, ctx);
    const capacity = capacityOf(ship.design);
    const problems = problemsOf(ship, capacity, ctx);
    const stats = statsOf(ship, capacity);
    const cost = costOf(ship.design);
    warnOfWeaknesses(ship, ctx);
    explain(ship, stats, capacity, ctx);
    ctx.trace?.add(
      HEADINGS.statistics,
      `It costs ${cost.lines.map((line) => `${line.costGp} (${line.name})`).join(' + ') || 'nothing that is priced'} = ${cost.totalGp} gp.`,
    );
    const budgets = mountBudgets(ship.design);
    if (capacity.passengers) budgets.unshift(capacity.passengers);
    if (capacity.hold) budgets.unshift(capacity.hold);
    return {
      legal: problems.length === 0,
      problems,
      stats,
      weapons: ship.design.engines.map(sheetWeapon),
      budgets,
      cost,
    };
  },
});
