import { type Budget, linesOf } from '../budget';
import { Roll } from '../dice/dice.shapes';
import { Id, Int, Nested, Text } from '../shapes/fields';
import { Named } from '../shapes/shape';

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
}

/** An event as a rule reports it. */
export interface Happening {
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

/** An event as it is kept, with its secrets. */
export interface LoggedEvent extends Happening {
  id: number;
  round: number;
  rolls: Roll[];
}

export class EventLog {
  readonly events: LoggedEvent[] = [];
  /** Set by the loop, once there is a battle. */
  clock: { round: number } = { round: 1 };
  private rollsTold = 0;

  constructor(
    private readonly rolls: readonly Roll[],
    private readonly budget: Budget,
    private readonly firstId = 1,
  ) {}

  /** The event takes every die rolled since the one before it, so add it after its rolls. */
  add(happening: Happening): void {
    this.budget.addLines(linesOf(happening.text.length + (happening.detail?.length ?? 0)));
    const rolls = this.rolls.slice(this.rollsTold);
    this.rollsTold = this.rolls.length;
    this.events.push({ id: this.firstId + this.events.length, round: this.clock.round, rolls, ...happening });
  }

  /** Forgets all but the first `count` events, with their dice. */
  keepFirst(count: number): void {
    this.events.length = count;
    this.rollsTold = this.rolls.length;
  }
}
