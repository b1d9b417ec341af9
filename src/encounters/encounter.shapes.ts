import {
  type BareCommand,
  Choice,
  type Combat,
  combine,
  Command,
  DiceChoice,
  EncounterEvent,
  EncounterState,
  Flag,
  HouseRuleChoice,
  Id,
  Int,
  Json,
  memoized,
  MOST_COMMANDS,
  MOST_SHIPS,
  Named,
  Nested,
  type Option,
  optionOf,
  Outcome,
  pick,
  rankedMovesOf,
  type Reachable,
  reachableOf,
  Setup,
  type Shape,
  shapeAt,
  type ShipEntrant,
  Text,
} from '../rules/core';
import { METADATA } from '../campaigns/records/metadata';
import { ShipRecord } from '../campaigns/ships/ship.shapes';
import { PageQuery } from '../platform/paging/paging';
import { RULESETS } from '../rules/registry';

export type EncounterIds = 'campaignId' | 'encounterId';

const LARGEST_ID = 2 ** 31 - 1;

const HIDDEN = 'Whether it exists only for the game master.';

class Opening {
  @Flag(HIDDEN, { default: false }) hidden?: boolean;
  @Text('A name for the battle.', { min: 1 }) name?: string;
  @Id("The book to go by. Left out, the campaign's; another book has none of its ships or homebrew.") ruleset?: string;
  @Nested("Choices to lay over the campaign's house rules.", HouseRuleChoice, { list: true })
  houseRules?: HouseRuleChoice[];
  @Nested("The battle's seed or mode, and rolls for its opening. Left out, a random seed.", DiceChoice)
  dice?: DiceChoice;
  @Json(METADATA) metadata?: unknown;
}

export type StoredEncounterRequest = Setup & Opening & { commands?: BareCommand[] };

/** One book's variant of the request, and of the setup in the game master's answers. */
export const shapesOf = memoized((combat: Combat) => {
  class BookOpening extends Opening {
    @Nested('The first commands, in order.', combat.command, { list: MOST_COMMANDS }) commands?: BareCommand[];
  }
  class Latecomers {
    @Nested('The ships that have joined since.', shapeAt(combat.setup, 'ships') as Shape<ShipEntrant>, {
      list: MOST_SHIPS,
    })
    joined?: readonly ShipEntrant[];
  }
  const request = { name: 'StoredEncounterRequest', description: 'A battle to keep in a campaign.' };
  const setup = { name: 'EncounterSetup', description: 'How a battle began, with each ship written out.' };
  return {
    request: combine(combat.setup, BookOpening, request) as Shape<StoredEncounterRequest>,
    setup: combine(combat.setup, Latecomers, setup),
  };
});

/** Every book's variants are declared here, so that they merge. Any one then stands for all of them in the API. */
export const ANY_BOOK = RULESETS.map(({ combat }) => shapesOf(combat)).reduce((first) => first);

@Named('EncounterChange', 'What to change in a stored encounter. A field that is left out stays as it is.')
export class EncounterChange {
  @Text('A new name.', { min: 1 }) name?: string;
  @Flag(`${HIDDEN} False reveals it.`) hidden?: boolean;
  @Json(METADATA) metadata?: unknown;
}

@Named('CommandRequest', 'One command in a stored encounter.')
export class CommandRequest {
  @Nested('What to do. Any of `options` will serve.', Command, { required: true }) command!: Command;
  @Nested("Your own `rolls`, or the game master's `seed` or `mode`. Left out, the battle's dice.", DiceChoice)
  dice?: DiceChoice;
}

@Named('AutopilotRequest', 'Who plays a ship from now on.')
export class AutopilotRequest {
  @Id("The ship's key.", { required: true }) ship!: string;
  @Flag('Whether the autopilot plays it.', { required: true }) enabled!: boolean;
}

@Named('UndoRequest', 'Where to rewind a battle to.')
export class UndoRequest {
  @Int('An earlier version. Left out, the one before the last command that still stands.', { min: 1 })
  toVersion?: number;
}

@Named('FinishRequest', 'What the table takes from a battle.')
export class FinishRequest {
  @Id('The keys of the beaten ships to keep as ship records.', { list: MOST_SHIPS }) prizes?: string[];
}

export class TicketQuery {
  @Text('In place of a key, for a browser that cannot send a header.', { min: 1 }) ticket?: string;
}

export class After {
  @Int('Only the events after the one with this id.', { max: LARGEST_ID, default: 0 }) after?: number;
}

export class LogQuery extends combine(PageQuery, After) {}

export class EventsQuery extends combine(LogQuery, TicketQuery) {
  @Choice('For a stream: also send the state and options, at once and after each change.', 'StreamExtra', ['state'])
  include?: 'state';
}

export class HintsQuery {
  @Id('The key of the awaited ship to advise.', { required: true }) ship!: string;
}

@Named('Hints', 'What an awaited ship could best do, as far as this key can see.')
export class Hints extends rankedMovesOf(Command) {}

export class ReachQuery {
  @Flag('Whether to add `reach`, in a book with a grid.', { default: false }) reach?: boolean;
}

@Named('Ticket', "Lets a browser read one encounter's events and map, as the key that asked for it.")
export class Ticket {
  @Text('Send it as `?ticket=`. Only the first answer shows it.') ticket?: string;
  @Text('When it stops opening anything new, in ISO 8601.', { required: true }) expiresAt!: string;
}

/** It has no name in the API, since each pick of a named shape would loosen that shape. */
class Heading {
  @Id('Its id.', { required: true }) id!: string;
  @Text('Its name.') name?: string;
  @Id('The book that it goes by.', { required: true }) ruleset!: string;
  @Int('Rises with each change, undos too. It is also the ETag.', { required: true }) version!: number;
  @Flag('Whether it has been finished, for good.', { required: true }) finished!: boolean;
  @Flag(HIDDEN, { required: true }) hidden!: boolean;
  @Int('The id of its newest event. A stream that starts after it misses nothing.', { required: true })
  lastEventId!: number;
  @Text('When it began, in ISO 8601.', { required: true }) createdAt!: string;
  @Json(METADATA) metadata?: unknown;
  @Int('The round.', { required: true }) round!: number;
  @Choice('Whether the battle goes on.', 'EncounterStatus', ['active', 'ended'], { required: true })
  status!: EncounterState['status'];
  @Nested('How it ended.', Outcome) outcome?: Outcome;
}

@Named('EncounterSummary', 'A stored encounter in a list.')
export class EncounterSummary extends Heading {}

class LiveVersion {
  @Nested('The battle, less what this key may not see.', EncounterState, { required: true }) state!: EncounterState;
  @Nested('What this key may send now.', optionOf(Command), { required: true, list: true }) options!: Option[];
  @Id('The keys of the ships that the autopilot plays.', { required: true, list: true }) autopilot!: string[];
}

@Named('LiveState', 'A battle as one key sees it, at one version.')
export class LiveState extends combine(pick(Heading, 'version'), pick(LiveVersion, 'state', 'options')) {}

@Named('StoredEncounter', 'A battle that a campaign keeps.')
export class StoredEncounter extends combine(
  pick(Heading, 'id', 'name', 'ruleset', 'version', 'finished', 'hidden', 'lastEventId', 'metadata', 'createdAt'),
  LiveVersion,
) {
  @Nested('If asked for: everywhere that this key can move an awaited ship.', reachableOf(Command), { list: true })
  reach?: Reachable[];
  @Text("For the game master: the seed of the battle's dice.") seed?: string;
  @Nested('For the game master: how it began.', ANY_BOOK.setup) setup?: Setup;
  @Nested('The house rules that it began with.', HouseRuleChoice, { required: true, list: true })
  houseRules!: readonly HouseRuleChoice[];
  @Nested('In the answer that creates it: all that has happened.', EncounterEvent, { list: true })
  events?: EncounterEvent[];
  @Text('In the answer that creates it: what is allowed but worth knowing.', { list: true }) warnings?: string[];
}

@Named('EncounterUpdate', 'A stored encounter after a change.')
export class EncounterUpdate extends combine(pick(Heading, 'id', 'ruleset', 'version', 'finished'), LiveVersion) {
  @Nested('What the change led to.', EncounterEvent, { required: true, list: true }) events!: EncounterEvent[];
  @Text('What was allowed but is worth knowing.', { list: true }) warnings?: string[];
}

@Named('FinishedEncounter', 'A finished encounter, and the ship records that it wrote.')
export class FinishedEncounter extends EncounterUpdate {
  @Nested('The records of the ships that fought.', ShipRecord, { required: true, list: true }) ships!: ShipRecord[];
  @Nested('The records of the prizes, in the order asked for.', ShipRecord, { required: true, list: true })
  prizes!: ShipRecord[];
}
