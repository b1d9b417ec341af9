import { Hull, Weapon } from '../catalog/entries';
import { Decimal, Flag, Gold, Id, Int, Nested, Text } from '../shapes/fields';
import { Named, pick, type Shape } from '../shapes/shape';

@Named('BuildProblem', 'One way in which a build breaks the rules.')
export class BuildProblem {
  @Id('A stable name for this kind of problem.', { required: true }) code!: string;
  @Text('A JSON Pointer into the request, such as /ship/weapons/0.', { required: true }) path!: string;
  @Text('What is wrong.', { required: true }) message!: string;
  @Text('A heading of the book, or the id of a ruling.', { required: true }) rule!: string;
}

@Named('BuildBudget', 'Something that a ship has only so much of.')
export class BuildBudget {
  @Id('What is counted, such as cargo-tons.', { required: true }) id!: string;
  @Decimal('How much the build takes.', { required: true }) used!: number;
  @Decimal('How much there is.', { required: true }) max!: number;
}

@Named('CostLine', 'One priced item.')
export class CostLine {
  @Id('The catalog entry.', { required: true }) id!: string;
  @Text('Its name.', { required: true }) name!: string;
  @Decimal('How many.', { required: true }) count!: number;
  @Gold('The price of them all.', { required: true }) costGp!: number;
}

@Named('Cost', 'What a ship costs.')
export class Cost {
  @Gold('The sum of the lines.', { required: true }) totalGp!: number;
  @Nested('Each priced item.', CostLine, { required: true, list: true }) lines!: CostLine[];
  @Id('What the book gives no price for. It is not in the total.', { required: true, list: true }) unpriced!: string[];
}

@Named('ShipStats', "A ship's figures after all changes.")
export class ShipStats extends pick(
  Hull,
  'ac',
  'damageThreshold',
  'tonnage',
  'crewMin',
  'crewMax',
  'lengthFt',
  'beamFt',
) {
  @Int('Hit points when whole.', { required: true }) hp!: number;
  @Int('Hit points now, where `condition` gives them.') currentHp?: number;
  @Decimal('The room for cargo that is left.') cargoTons?: number;
  @Int('The crew aboard.') crewCount?: number;
  @Int('All who count against `crewMax`, where the book counts more than the crew.') aboardCount?: number;
}

@Named('SheetWeapon', 'One weapon as it is fitted.')
export class SheetWeapon extends pick(
  Weapon,
  'name',
  'attackBonus',
  'damage',
  'rangeFt',
  'rangeHexes',
  'crew',
  'ac',
  'hp',
  'mount',
) {
  @Id('Names this one weapon in attacks and commands.', { required: true }) key!: string;
  @Id('Its catalog entry, or an id that starts with custom-.', { required: true, kind: 'weapons', follow: 'entry' })
  id!: string;
}

export class Sheet {
  @Flag('Whether the rules allow this build.', { required: true }) legal!: boolean;
  @Nested('Every way in which it breaks them.', BuildProblem, { required: true, list: true }) problems!: BuildProblem[];
  @Nested('Its figures.', ShipStats, { required: true }) stats!: ShipStats;
  @Nested('Each weapon.', SheetWeapon, { required: true, list: true }) weapons!: SheetWeapon[];
  @Nested('What it uses of each limit.', BuildBudget, { required: true, list: true }) budgets!: BuildBudget[];
  @Nested('What it costs.', Cost, { required: true }) cost!: Cost;
}

export function sheetAnswer<S extends ShipStats, W extends SheetWeapon>(stats: Shape<S>, weapon: Shape<W>) {
  class BookSheet extends Sheet {
    @Nested('Its figures.', stats, { required: true }) stats!: S;
    @Nested('Each weapon.', weapon, { required: true, list: true }) weapons!: W[];
  }
  return BookSheet;
}

/** The start of every input that is about one ship. */
export function withShip<Spec extends object>(spec: Shape<Spec>) {
  class WithShip {
    @Nested('The ship.', spec, { required: true }) ship!: Spec;
  }
  return WithShip;
}
