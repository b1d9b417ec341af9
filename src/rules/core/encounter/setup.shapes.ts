import { Damage } from '../calculations/attack.shapes';
import { type Skill, SKILLS } from '../captains/stance';
import { Choice, Decimal, Flag, Id, Int, Json, Nested, Text } from '../shapes/fields';
import { Named, pick, type Shape } from '../shapes/shape';
import { MOST_CREW, MOST_WEAPONS } from '../ship/ship.shapes';

export const MOST_SHIPS = 50;
export const MOST_COMMANDS = 5000;
export const DEFAULT_MAX_ROUNDS = 300;

export const TACTICS = ['destroy', 'board', 'ram', 'flee'] as const;
export type Tactics = (typeof TACTICS)[number];

const HANDS = ['table', 'autopilot'] as const;

const COORDINATE = { required: true, min: -1_000_000 } as const;

@Named(
  'Position',
  'A hex `{q, r}` or a square `{x, y}`. Each first figure grows to the east, each second to the south.',
)
export class HexPosition {
  @Int('The column of hexes.', COORDINATE) q!: number;
  @Int('The place in the column.', COORDINATE) r!: number;
}

@Named(
  'Position',
  'A hex `{q, r}` or a square `{x, y}`. Each first figure grows to the east, each second to the south.',
)
export class SquarePosition {
  @Int('The column of squares.', COORDINATE) x!: number;
  @Int('The row of squares.', COORDINATE) y!: number;
}

@Named('Entrant', 'A ship that takes part in a battle.')
export class Entrant {
  @Id('Names the ship in commands and events.', { required: true, max: 60 }) key!: string;
  @Id('Ships of one side are allies.', { required: true, max: 60 }) side!: string;
  @Text('The name to show. Left out, that of its ship record, or else the key.') name?: string;
  @Id("A campaign's ship record, in place of `ship`.") shipId?: string;
  @Choice('What the autopilot aims for.', 'Tactics', TACTICS, { default: 'destroy' }) tactics?: Tactics;
  @Choice('How well the autopilot plays it. An admiral looks ahead.', 'CaptainSkill', SKILLS, { default: 'veteran' })
  skill?: Skill;
  @Int('The autopilot flees once the hull has fewer hit points than this.') fleeBelowHp?: number;
  @Choice('Who works the stations that no player holds.', 'Hands', HANDS, { default: 'table' })
  hands?: (typeof HANDS)[number];
  @Json("An object of strings, for other programs' ids. A stored battle keeps it in its `setup`.") metadata?: unknown;
}

/** A book with a map adds `position` and `facing`. */
export function entrantOf<Spec extends object>(spec: Shape<Spec>) {
  class BookEntrant extends Entrant {
    @Nested('The ship.', spec) ship?: Spec;
  }
  return BookEntrant;
}

export class Setup {
  @Nested('The ships, of two sides or more.', Entrant, { required: true, list: MOST_SHIPS, minItems: 2 })
  ships!: (Entrant & { ship?: object })[];
  @Decimal('How far apart the sides start. Left out, as the book says.', { max: 100_000 }) rangeFt?: number;
  @Id('The keys of the ships that the autopilot plays.', { list: MOST_SHIPS }) autopilot?: string[];
  @Int('After this many rounds the battle is a draw.', { min: 1, max: 10_000, default: DEFAULT_MAX_ROUNDS })
  maxRounds?: number;
}

export function setupOf<E extends Entrant>(entrant: Shape<E>) {
  class BookSetup extends Setup {
    @Nested('The ships, of two sides or more.', entrant, { required: true, list: MOST_SHIPS, minItems: 2 }) ships!: E[];
  }
  return BookSetup;
}

@Named('CrewLoss', 'The people that one ship lost.')
class CrewLoss {
  @Id("The ship's key.", { required: true }) ship!: string;
  @Int('How many.', { required: true, max: MOST_CREW }) count!: number;
}

/** Each book extends this, less what it has no use for. Each action names the fields that it `takes`. */
@Named('Command', 'What a ship, or somebody aboard, does in a battle.')
export class Command {
  @Id("The ship's key.", { required: true }) ship!: string;
  @Id('An id from the `actions` catalog.', { required: true })
  action!: string;
  @Id('The key of the character who acts. For end-turn: who is done.') character?: string;
  @Id('The key of the ship that it is aimed at.') target?: string;
  @Id("A weapon's key, or its id for all like weapons.") weapon?: string;
  @Int('At most this many like weapons.', { min: 1, max: MOST_WEAPONS }) count?: number;
  @Nested('Damage from outside the engine, as one hit.', Damage, { list: 20 }) damage?: Damage[];
  @Int("For adjust: the hull's new hit points.") hp?: number;
  @Id('For adjust: the conditions that the ship has from now on.', { list: 30 }) conditions?: string[];
  @Int('For adjust: the crew that is lost.', { max: MOST_CREW }) crewLoss?: number;
  @Id("For adjust: the ship's new side.", { max: 60 }) side?: string;
  @Flag("For adjust: whether the other sides see this ship's figures.") reveal?: boolean;
  @Text('For adjust and resolve-boarding: a note for the log.', { max: 2000 }) note?: string;
  @Nested('For resolve-boarding: the crew that each ship lost.', CrewLoss, { list: MOST_SHIPS }) losses?: CrewLoss[];
  @Id('For resolve-boarding: the key of the ship that was taken.') captured?: string;
  @Id('For react: one of the pending choices. Left out, the first.') reaction?: string;
}

/** What every book's command has. */
export class BareCommand extends pick(Command, 'ship', 'action') {}
