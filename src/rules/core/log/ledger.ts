import { UnderWay } from '../calculations/travel';
import { Decimal, Flag, Gold, Id, Int, Nested, Text } from '../shapes/fields';
import { Named } from '../shapes/shape';
import { Cargo, type ShipSpec } from '../ship/ship.shapes';
import { CarriedFigure, type Carry } from './carry';
import { Course } from './course.shapes';

export const LAST_DAY = 1_000_000;
export const MOST_GP = 1e12;

@Named('PaidHands', 'Hands who have the same payday.')
export class PaidHands {
  @Gold('Their pay for one period.', { required: true }) wagesGp!: number;
  @Decimal('The day that they are paid up to.', { required: true, max: 2 * LAST_DAY }) untilDay!: number;
}

@Named('OpenedStore', 'A unit of stores that is partly used.')
class OpenedStore {
  @Id('The equipment.', { required: true }) id!: string;
  @Decimal('The part that is gone.', { required: true, max: 1 }) used!: number;
}

const DRAWS = { required: true, max: 2e9 } as const;

@Named('VoyageDraws', 'How far a voyage has used its seed.')
export class VoyageDraws {
  @Text('The seed.', { required: true }) seed!: string;
  @Int('The draws for its legs.', DRAWS) travel!: number;
  @Int('The draws for its upkeep and air.', DRAWS) upkeep!: number;
  @Int('The draws for its events.', DRAWS) events!: number;
}

/** What one entry leaves unfinished for the next. A book uses the fields that it needs. */
@Named('Ledger', "What a ship's log carries from one entry to the next.")
export class Ledger {
  @Gold('The part of a copper piece that the balance leaves out.', { min: -1, max: 1 }) oddGp?: number;
  @Flag('Whether the ship was last in space.') inSpace?: boolean;
  @Decimal('The days since the air was renewed.') spaceDays?: number;
  @Int('The roll for this filling of air.', { min: 1, max: 100 }) airRoll?: number;
  @Decimal('How many fillings of air have been breathed.', { max: 10 }) airUsed?: number;
  @Nested('Who is paid up to when, the longest aboard first.', PaidHands, { list: 100_000 }) payroll?: PaidHands[];
  @Decimal('Days of work toward the next income.') incomeDays?: number;
  @Nested('Stores that are partly used.', OpenedStore, { list: true }) opened?: OpenedStore[];
  @Nested("Running figures, such as a pilot's hours since rest.", CarriedFigure, { list: 500 })
  carried?: CarriedFigure[];
  @Nested('The voyage that was broken off.', UnderWay) underWay?: UnderWay;
  @Nested('Its dice.', VoyageDraws) draws?: VoyageDraws;
  @Nested('Its way between places.', Course) course?: Course;
  @Id('The place that the ship is at.') placeId?: string;
  @Nested('Goods that were bought, in a book whose ships have no `cargo`.', Cargo, { list: 200 }) hold?: Cargo[];
}

/** What the log shares with the calculations that an entry runs. */
export interface EntryInHand {
  readonly carry: Carry;
  /** The ledger as a voyage sets out. */
  ledger?: Ledger;
  /** How long a voyage may sail. */
  mostDays?: number;
  /** The voyage that it goes on with, and then what it leaves. */
  underWay?: UnderWay;
}

/** A ship on its clock. */
export interface Accounts<Spec = ShipSpec> {
  spec: Spec;
  day: number;
  balanceGp: number;
  ledger: Ledger;
}

/** What a book does not count is left out. */
export class Outlook {
  @Decimal('The days of fresh air that are left.') airDaysLeft?: number;
  @Decimal('The day on which wages are next due.') wagesDueDay?: number;
  @Gold("What is due then: a day's pay, or a month's where the book pays by the month.") wagesDueGp?: number;
}

export class Charges {
  @Gold('Wages paid, advances included.') wagesGp?: number;
  @Gold('Food and other stores bought.') suppliesGp?: number;
  @Gold('The price of the repair.') repairGp?: number;
  @Gold('What the refit adds to the price of the ship.') refitGp?: number;
  @Gold('What the ship earned by itself.') incomeGp?: number;
}
