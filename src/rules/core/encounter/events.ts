import { type Budget, linesOf } from '../budget';
import { Roll } from '../dice/dice.shapes';
import { Id, Int, Nested, Text } from '../shapes/fields';
import { Named } from '../shapes/shape';
import { EventData, type ReportedData, type ShipChange } from './event-data';
import type { PairRange } from './state.shapes';

@Named('EncounterEvent', 'One thing that happened in a battle.')
export class EncounterEvent {
  @Int('Its place in the log. Ids only rise.', { required: true, max: 2 ** 31 - 1 }) id!: number;
  @Int('The round.', { required: true }) round!: number;
  @Id('The ship that it is about.') ship?: string;
  @Id('The ship that it was aimed at.') target?: string;
  @Id('What kind of thing it is, such as move, attack or damage.', { required: true }) kind!: string;
  @Text('What happened.', { required: true }) text!: string;
  @Text('A heading of the book, or the id of a ruling.', { required: true }) rule!: string;
  @Nested('The dice behind it.', Roll, { required: true, list: true }) rolls!: Roll[];
  @Nested('What happened, as figures. An event that an earlier version stored has none.', EventData) data?: EventData;
}

/** An event in words. */
export interface Report {
  ship?: string;
  target?: string;
  kind: string;
  rule: string;
  /** What anyone could see. It holds no hit points, AC, bonus, threshold or damage dealt. */
  text: string;
  /** The figures, for those who may see the figures of both `ship` and `target`. */
  detail?: string;
  /** Only the ship's own side may read `detail`, as with a secret declaration. */
  private?: boolean;
}

/** An event as a rule reports it. `EVENT_KINDS` says which kinds need `data`. */
export type Happening<Kind extends string = string> = Report & { kind: Kind } & ReportedData<Kind>;

/** An event as it is kept, with its secrets. */
export interface LoggedEvent extends Report {
  id: number;
  round: number;
  rolls: Roll[];
  data?: EventData;
}

/** Knows what has changed in a battle since it was last asked. */
export interface Tracker {
  readonly battle: { round: number; ships: readonly unknown[] };
  changes(keys?: readonly (string | undefined)[]): ShipChange[];
  whole(key: string): ShipChange[];
  ranges(): PairRange[];
  displaced(): { key: string; name: string }[];
  complete(kind: string, ship: string | undefined, given: EventData): EventData;
}

/** A fleet has so many pairs that their distances are told only when play stops. */
const MOST_SHIPS_RANGED_EACH_STEP = 6;

export class EventLog {
  readonly events: LoggedEvent[] = [];
  private tracker: Tracker | undefined;
  private rollsTold = 0;

  constructor(
    private readonly rolls: readonly Roll[],
    private readonly budget: Budget,
    private readonly firstId = 1,
  ) {}

  /** From now on each event says what has changed in this battle. */
  follow(tracker: Tracker, isKnown = true): void {
    this.tracker = tracker;
    if (!isKnown) return;
    tracker.changes();
    tracker.ranges();
  }

  /** The event takes every die rolled since the one before it, so add it after its rolls. */
  add<const Kind extends string>(happening: Happening<Kind>): void {
    const { tracker, events } = this;
    const { kind, ship, target, text, detail } = happening;
    const given: EventData = happening.data ?? {};
    const data = tracker?.complete(kind, ship, given) ?? given;
    const changes = tracker?.changes([ship, target]);
    if (changes?.length) data.changes = changes;
    this.budget.addLines(linesOf(text.length + (detail?.length ?? 0)) + ((data.path?.length ?? 0) >> 3));
    const rolls = this.rolls.slice(this.rollsTold);
    this.rollsTold = this.rolls.length;
    events.push({ id: this.firstId + events.length, round: tracker?.battle.round ?? 1, rolls, ...happening, data });
  }

  /** Tells whatever a step has changed and its events have not said. The step began when the log had `count` events. */
  closeStep(count: number, rule: string): void {
    this.tellRest(count, rule, 'last', (this.tracker?.battle.ships.length ?? 0) <= MOST_SHIPS_RANGED_EACH_STEP);
  }

  /** The same when play starts or stops. The changes go with the log's first event, or its last. */
  catchUp(rule: string, carrier: 'first' | 'last'): void {
    this.tellRest(0, rule, carrier, true);
  }

  private tellRest(count: number, rule: string, carrier: 'first' | 'last', withRanges: boolean): void {
    const { tracker, events } = this;
    if (!tracker) return;
    for (const { key, name } of tracker.displaced())
      this.add({ ship: key, kind: 'move', rule, text: `${name} is moved.`, data: { path: [] } });
    const [changes, ranges] = [tracker.changes(), withRanges ? tracker.ranges() : []];
    if (changes.length + ranges.length === 0) return;
    this.budget.addLines((changes.length + ranges.length) >> 2);
    if (events.length === count) this.add({ kind: 'update', rule, text: 'The battle moves on.' });
    const data = events.at(carrier === 'first' ? count : -1)?.data ?? {};
    if (changes.length > 0) data.changes = [...(data.changes ?? []), ...changes];
    if (ranges.length > 0) data.ranges = [...(data.ranges ?? []), ...ranges];
  }

  /** Has the event at `index` give a newcomer in full, as it is after the events that follow. */
  introduce(index: number, key: string): void {
    const data = this.events[index]?.data;
    if (data) data.changes = this.tracker?.whole(key);
  }

  /** Forgets all but the first `count` events, with their dice. */
  keepFirst(count: number): void {
    this.events.length = count;
    this.rollsTold = this.rolls.length;
  }
}
