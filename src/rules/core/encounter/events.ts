import { type Budget, linesOf } from '../budget';
import { Roll } from '../dice/dice.shapes';
import { Id, Int, Nested, Text } from '../shapes/fields';
import { Named } from '../shapes/shape';
import type { ChangeTracker } from './change-tracker';
import { EventData, type ReportedData } from './event-data';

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

export class EventLog {
  readonly events: LoggedEvent[] = [];
  private tracker: ChangeTracker | undefined;
  private rollsTold = 0;

  constructor(
    private readonly rolls: readonly Roll[],
    private readonly budget: Budget,
    private readonly firstId = 1,
  ) {}

  /** From now on each event says what has changed in this battle. */
  follow(tracker: ChangeTracker, isKnown = true): void {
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

  /**
   * Tells whatever a step has changed and its events have not said. The step began when the log had `count` events.
   * The changes go with its last event, or at the start of a battle with the first.
   */
  closeStep(count: number, rule: string, carrier: 'first' | 'last' = 'last'): void {
    const { tracker, events } = this;
    if (!tracker) return;
    for (const { key, name } of tracker.displaced())
      this.add({ ship: key, kind: 'move', rule, text: `${name} is moved.`, data: { path: [] } });
    const [changes, ranges] = [tracker.changes(), tracker.ranges()];
    if (changes.length + ranges.length === 0) return;
    this.budget.addLines((changes.length + ranges.length) >> 2);
    if (events.length === count) this.add({ kind: 'update', rule, text: 'The battle moves on.' });
    const data = events.at(carrier === 'first' ? count : -1)?.data ?? {};
    if (changes.length > 0) data.changes = [...(data.changes ?? []), ...changes];
    if (ranges.length > 0) data.ranges = [...(data.ranges ?? []), ...ranges];
  }

  /** Forgets all but the first `count` events, with their dice. */
  keepFirst(count: number): void {
    this.events.length = count;
    this.rollsTold = this.rolls.length;
  }
}
