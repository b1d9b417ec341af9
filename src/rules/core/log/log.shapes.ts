import { CalculationAnswer } from '../calculations/calculation';
import { Leg, LegTime, Stop } from '../calculations/travel';
import { MOST_DAYS } from '../calculations/upkeep.shapes';
import { DiceChoice } from '../dice/dice.shapes';
import { Choice, Decimal, Gold, Id, Int, Nested, Text } from '../shapes/fields';
import { combine, Named, omit } from '../shapes/shape';
import { Charges, MOST_GP } from './ledger';

const ENTRY_KINDS = ['voyage', 'port', 'repair', 'refit', 'hire', 'dismiss', 'cargo', 'money'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** Each book's variant adds the fields of every kind. */
@Named('LogEntryRequest', "Something to write in a ship's log. Each kind takes its own fields.")
export class LogEntryRequest {
  @Choice('What happened.', 'LogEntryKind', ENTRY_KINDS, { required: true }) kind!: EntryKind;
  @Text('A remark to keep with it.', { max: 2000 }) note?: string;
  @Nested('Where the dice come from. Left out, the server picks a seed.', DiceChoice) dice?: DiceChoice;
}

export class PortStay {
  @Decimal('How long a stay in port lasts, or the longest that a voyage sails.', { required: true, max: MOST_DAYS })
  days!: number;
}

const AMOUNT = 'What the purse gains; below 0, what it pays.';

export class Payment {
  @Gold(AMOUNT, { required: true, min: -MOST_GP }) amountGp!: number;
}

export class Consignment {
  @Text('What the cargo is, or what the table calls the hands.') name?: string;
  @Decimal('The cargo that is loaded; below 0, unloaded.', { required: true, min: -1_000_000 }) tons!: number;
  @Gold(AMOUNT, { min: -MOST_GP }) amountGp?: number;
}

/** What an entry came to. */
export class Reckoning extends combine(omit(CalculationAnswer, 'ruleset'), Charges) {
  @Choice('What happened.', 'LogEntryKind', ENTRY_KINDS, { required: true }) kind!: EntryKind;
  @Text('The remark that was kept with it.') note?: string;
  @Decimal('The day on which it began.', { required: true }) day!: number;
  @Decimal('How long it took.', { required: true }) days!: number;
  @Gold('What the purse gained in all; below 0, what it paid.', { required: true }) amountGp!: number;
  @Gold('The purse afterwards.', { required: true }) balanceGp!: number;
  @Id('What the book gives no price for, and so was not paid.', { list: true }) unpriced?: string[];
  @Nested('The time of each leg of a voyage.', LegTime, { list: true }) legs?: LegTime[];
  @Nested("Present when the ship's means ended before the voyage did.", Stop) stopped?: Stop;
  @Nested('The legs still to sail. A voyage without `legs` goes on with them.', Leg, { list: true }) legsLeft?: Leg[];
  @Int('The hit points that a repair restored.') restoredHp?: number;
}
