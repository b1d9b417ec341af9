import { CalculationAnswer } from '../calculations/calculation';
import { Leg, LegTime, Stop } from '../calculations/travel';
import { MOST_DAYS } from '../calculations/upkeep.shapes';
import { TableEvent } from '../catalog/figures';
import { DiceChoice } from '../dice/dice.shapes';
import { Entrant } from '../encounter/setup.shapes';
import { Choice, Decimal, Flag, Gold, Id, Int, Nested, Text } from '../shapes/fields';
import { combine, Named, omit } from '../shapes/shape';
import { Cargo } from '../ship/ship.shapes';
import { Course } from './course.shapes';
import { Charges, MOST_GP } from './ledger';

const ENTRY_KINDS = [
  'voyage',
  'port',
  'repair',
  'refit',
  'hire',
  'dismiss',
  'cargo',
  'money',
  'trade',
  'note',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** With the kinds that are never sent: finishing a battle writes one, and voiding an entry the other. */
export const WRITTEN_KINDS = [...ENTRY_KINDS, 'battle', 'void'] as const;
export type WrittenKind = (typeof WRITTEN_KINDS)[number];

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

export class Secret {
  @Flag('For a note: whether it exists only for the game master.') hidden?: boolean;
}

const EVENT_TITLE = { name: 'VoyageEvent', description: 'Something that befell a ship under way.' };

class EventOutcome {
  @Decimal('When it happened.', { required: true }) day!: number;
  @Text('What the table says. Only the game master reads that of a hidden table.') text?: string;
  @Flag('Whether its table was hidden.') hidden?: boolean;
  @Int('The hit points that the hull lost.') hullDamage?: number;
  @Decimal('The cargo that was lost.') cargoTons?: number;
}

export class VoyageEvent extends combine(
  EventOutcome,
  omit(TableEvent, 'cargoPercent', 'hullPercent', 'damageDice'),
  EVENT_TITLE,
) {}

@Named('VoyageEncounter', 'The battle that an event brings, ready to be posted as an encounter.')
export class VoyageEncounter {
  @Text('Who the enemy is.', { required: true }) name!: string;
  @Nested('The ship itself, and then its opponents.', Entrant, { required: true, list: true }) ships!: Entrant[];
}

/** What an entry came to. */
export class Reckoning extends combine(omit(CalculationAnswer, 'ruleset'), Charges) {
  @Choice('What happened.', 'LogEntryKind', WRITTEN_KINDS, { required: true }) kind!: WrittenKind;
  @Text('The remark that was kept with it.') note?: string;
  @Flag('Whether it exists only for the game master.') hidden?: boolean;
  @Decimal('The day on which it began.', { required: true }) day!: number;
  @Decimal('How long it took.', { required: true }) days!: number;
  @Gold('What the purse gained in all; below 0, what it paid.', { required: true }) amountGp!: number;
  @Gold('The purse afterwards.', { required: true }) balanceGp!: number;
  @Id('What the book gives no price for, and so was not paid.', { list: true }) unpriced?: string[];
  @Nested('The time of each leg of a voyage.', LegTime, { list: true }) legs?: LegTime[];
  @Nested("Present when an event stopped the voyage, or the ship's means ended before it did.", Stop) stopped?: Stop;
  @Nested('The legs still to sail. A voyage without `legs` goes on with them.', Leg, { list: true }) legsLeft?: Leg[];
  @Int('The hit points that a repair restored.') restoredHp?: number;
  @Nested('What the hold gained; with tons below 0, what it lost.', Cargo, { list: true }) goods?: Cargo[];
  @Id('The port of a trade, or the place that a voyage reached.') placeId?: string;
  @Nested('The way of a voyage between places, as the entry leaves it.', Course) course?: Course;
  @Nested('What befell the ship on a voyage.', VoyageEvent, { list: true }) events?: VoyageEvent[];
  @Nested('The enemy that stopped a voyage. Only the game master is shown it.', VoyageEncounter)
  encounter?: VoyageEncounter;
}
