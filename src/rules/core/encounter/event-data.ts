import { Decimal, Flag, Id, Int, Nested, Text } from '../shapes/fields';
import { Named } from '../shapes/shape';
import { PairRange } from './state.shapes';

const COORDINATE = { min: -(2 ** 31), max: 2 ** 31 - 1 } as const;
const OPEN = { open: true } as const;
/** A move is never near this long. It bounds only what an import accepts. */
const MOST_PLACES = 100_000;

@Named('BoardPlace', "A hex or a square. In a book without a grid, the distance to the event's `target`.")
export class BoardPlace {
  @Int('The column of hexes.', COORDINATE) q?: number;
  @Int('The place in the column.', COORDINATE) r?: number;
  @Int('The column of squares.', COORDINATE) x?: number;
  @Int('The row of squares.', COORDINATE) y?: number;
  @Decimal('The distance.') rangeFt?: number;
  @Id('The band of distance.') tier?: string;
}

@Named('ShipChange', "Those of a ship's figures that have changed, as they now are.")
export class ShipChange {
  @Id("The ship's key.", { required: true, open: true }) ship!: string;
  @Nested('Where it is.', BoardPlace, OPEN) position?: BoardPlace;
  @Int('Where it points.', OPEN) facing?: number;
  @Id('Why it is out of the battle.', OPEN) out?: string;
  @Int("The hull's hit points.", { min: -1_000_000 }) hp?: number;
  @Int('The crew still standing.') crew?: number;
}

/** Every field that some kind of event has. A field that is not `open` is cut as the event's figures are. */
@Named(
  'EventData',
  'An event as figures. Its `kind` says which fields it has, and any may have `changes` and `ranges`.',
)
export class EventData {
  @Nested('The ships that have changed. The first event and `undone` list every ship in full.', ShipChange, {
    list: true,
    open: true,
  })
  changes?: ShipChange[];
  @Nested('In a book without a grid: the distances that have changed.', PairRange, { list: 2000, open: true })
  ranges?: PairRange[];
  @Nested('For move: where it began.', BoardPlace, OPEN) from?: BoardPlace;
  @Nested('For move: where it ended.', BoardPlace, OPEN) to?: BoardPlace;
  @Nested('For move: each place that it entered, in order.', BoardPlace, { list: MOST_PLACES, open: true })
  path?: BoardPlace[];
  @Int('For move, on a grid: where the ship now points.', OPEN) facing?: number;
  @Text('For attack and broadside: the id of a printed weapon or spell, or else its name.', OPEN) weapon?: string;
  @Flag('For attack and broadside: whether it hit.', OPEN) hit?: boolean;
  @Flag('For attack and broadside: whether that was a critical hit.', OPEN) critical?: boolean;
  @Int('For attack and broadside: how many weapons shared the roll, if several.', OPEN) count?: number;
  @Id('For damage: hull, or another part, such as rigging, weapon or crew.', OPEN) part?: string;
  @Int('For damage: the hit points that the part lost.') amount?: number;
  @Int('For damage: the hit points that the part has left.', { min: -1_000_000 }) hp?: number;
  @Id('For done: who is.') character?: string;
  @Id('For join: the side that the ship fights on.', OPEN) side?: string;
  @Flag('For autopilot: whether it now plays the ship.', OPEN) enabled?: boolean;
  @Int('For undone: the version that the battle went back to.', OPEN) toVersion?: number;
  @Id('For ended: the side that won, if any did.', OPEN) winner?: string;
  @Id('For ended: why.', OPEN) reason?: string;
}

type Names = readonly (keyof EventData)[];

const ATTACK = { has: ['weapon', 'hit'], mayHave: ['critical', 'count'] } as const;

/** The kinds of event that have fields of their own. A rule that reports one does not compile without them. */
export const EVENT_KINDS = {
  move: { has: ['from', 'to', 'path'], mayHave: ['facing'] },
  attack: ATTACK,
  broadside: ATTACK,
  damage: { has: ['part', 'amount', 'hp'], mayHave: [] },
  done: { has: ['character'], mayHave: [] },
  join: { has: ['side'], mayHave: [] },
  autopilot: { has: ['enabled'], mayHave: [] },
  undone: { has: ['toVersion'], mayHave: [] },
  ended: { has: ['reason'], mayHave: ['winner'] },
} as const satisfies Record<string, { has: Names; mayHave: Names }>;

type Kinds = typeof EVENT_KINDS;

type DataOf<Kind extends keyof Kinds> = Required<Pick<EventData, Kinds[Kind]['has'][number]>> &
  Pick<EventData, Kinds[Kind]['mayHave'][number]>;

/** On a grid the log knows where a ship was and is, so a rule gives only the places that it entered. */
type ReportedMove = { path: BoardPlace[] } | { from: BoardPlace; to: BoardPlace };

/** What a rule must add to an event of this kind. */
export type ReportedData<Kind extends string> = Kind extends 'move'
  ? { data: ReportedMove }
  : Kind extends keyof Kinds
    ? { data: DataOf<Kind> }
    : { data?: undefined };
