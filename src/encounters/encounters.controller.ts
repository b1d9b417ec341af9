import { Controller } from '@nestjs/common';
import { CampaignRoute, type RestCall } from '../campaigns/records/campaign-route';
import { pageOf, PageQuery } from '../platform/paging/paging';
import { EncounterEvent, invalidRequest } from '../rules/core';
import { Seats } from './access/seats.service';
import {
  ANY_BOOK,
  AutopilotRequest,
  CommandRequest,
  type EncounterIds,
  EncounterSummary,
  EncounterUpdate,
  EventsQuery,
  FinishedEncounter,
  FinishRequest,
  Hints,
  HintsQuery,
  ReachQuery,
  StoredEncounter,
  Ticket,
  UndoRequest,
  EncounterChange,
} from './encounter.shapes';
import { EncountersService } from './encounters.service';
import { EVENT_STREAM, sendEvents } from './live/event-stream';
import { EventsService } from './live/events.service';
import { FinishService } from './play/finish.service';
import { MovesService } from './play/moves.service';

const tag = 'Encounters';
const RULE_PROBLEMS = ['unknown-id', 'not-in-ruleset', 'not-allowed', 'conflict'] as const;
const PLAY_PROBLEMS = [...RULE_PROBLEMS, 'dice-needed', 'dice-left-over'] as const;
const CHANGE = { tag, answer: EncounterUpdate, versioned: true, problems: RULE_PROBLEMS };

@Controller()
export class EncountersController {
  constructor(
    private readonly encounters: EncountersService,
    private readonly moves: MovesService,
    private readonly finisher: FinishService,
    private readonly events: EventsService,
    private readonly seats: Seats,
  ) {}

  @CampaignRoute('POST /:campaignId/encounters', {
    role: 'gm',
    tag,
    summary: 'Begin a stored encounter',
    body: ANY_BOOK.request,
    unchecked: 'body',
    answer: StoredEncounter,
    status: 201,
    problems: PLAY_PROBLEMS,
    example: {
      ships: [
        { key: 'a', side: 'party', ship: { hull: 'squidship', weapons: [{ id: 'heavy-ballista' }] } },
        { key: 'b', side: 'pirates', ship: { hull: 'wasp', weapons: [{ id: 'heavy-mangonel' }] } },
      ],
      autopilot: ['b'],
    },
  })
  createEncounter(call: RestCall) {
    return this.encounters.create(call);
  }

  @CampaignRoute('GET /:campaignId/encounters', {
    role: 'viewer',
    tag,
    summary: 'List the encounters',
    query: PageQuery,
    answer: pageOf(EncounterSummary),
  })
  listEncounters(call: RestCall<'campaignId', unknown, PageQuery>) {
    return this.encounters.list(call);
  }

  @CampaignRoute('GET /:campaignId/encounters/:encounterId', {
    role: 'viewer',
    tag,
    summary: 'Read an encounter',
    query: ReachQuery,
    problems: ['not-in-ruleset'],
    answer: StoredEncounter,
  })
  getEncounter(call: RestCall<EncounterIds, unknown, ReachQuery>) {
    return this.encounters.get(call, call.query);
  }

  @CampaignRoute('GET /:campaignId/encounters/:encounterId/hints', {
    role: 'player',
    tag,
    summary: "Rank an awaited ship's moves",
    query: HintsQuery,
    problems: ['unknown-id', 'not-allowed', 'conflict'],
    answer: Hints,
  })
  encounterHints(call: RestCall<EncounterIds, unknown, HintsQuery>) {
    return this.encounters.hints(call);
  }

  @CampaignRoute('PATCH /:campaignId/encounters/:encounterId', {
    tag,
    role: 'gm',
    summary: 'Reveal, hide or rename an encounter',
    body: EncounterChange,
    answer: StoredEncounter,
    example: { hidden: false },
  })
  changeEncounter(call: RestCall<EncounterIds, EncounterChange>) {
    return this.encounters.change(call);
  }

  @CampaignRoute('DELETE /:campaignId/encounters/:encounterId', {
    role: 'gm',
    tag,
    summary: 'Delete an encounter and its log',
  })
  deleteEncounter(call: RestCall<EncounterIds>) {
    return this.encounters.delete(call);
  }

  @CampaignRoute('POST /:campaignId/encounters/:encounterId/commands', {
    role: 'player',
    ...CHANGE,
    summary: 'Send a command',
    body: CommandRequest,
    problems: PLAY_PROBLEMS,
    example: { command: { ship: 'a', action: 'end-turn' } },
  })
  sendCommand(call: RestCall<EncounterIds, CommandRequest>) {
    return this.moves.command(call);
  }

  @CampaignRoute('POST /:campaignId/encounters/:encounterId/autopilot', {
    role: 'player',
    ...CHANGE,
    summary: 'Hand a ship to the autopilot, or take it back',
    body: AutopilotRequest,
    example: { ship: 'b', enabled: false },
  })
  switchAutopilot(call: RestCall<EncounterIds, AutopilotRequest>) {
    return this.moves.switchAutopilot(call);
  }

  @CampaignRoute('POST /:campaignId/encounters/:encounterId/undo', {
    role: 'gm',
    ...CHANGE,
    summary: 'Rewind the battle',
    body: UndoRequest,
    example: { toVersion: 1 },
  })
  undoEncounter(call: RestCall<EncounterIds, UndoRequest>) {
    return this.moves.undo(call);
  }

  @CampaignRoute('POST /:campaignId/encounters/:encounterId/finish', {
    role: 'gm',
    ...CHANGE,
    summary: 'End the battle for good, and write it to the ship records',
    body: FinishRequest,
    answer: FinishedEncounter,
    example: { prizes: [] },
  })
  finishEncounter(call: RestCall<EncounterIds, FinishRequest>) {
    return this.finisher.finish(call);
  }

  @CampaignRoute('POST /:campaignId/encounters/:encounterId/tickets', {
    role: 'viewer',
    tag,
    summary: 'Get a short-lived ticket to the events and the map',
    answer: Ticket,
    status: 201,
  })
  createTicket(call: RestCall<EncounterIds>) {
    return this.seats.issueTicket(call);
  }

  @CampaignRoute('GET /:campaignId/encounters/:encounterId/events', {
    role: 'viewer',
    tag,
    summary: 'Read the log, or follow it live',
    description: `With \`Accept: ${EVENT_STREAM}\` each event is one message, and each state one named \`state\`. A stream that would never hold another is a 204.`,
    key: 'optional',
    query: EventsQuery,
    headers: { 'Last-Event-ID': 'The last event that was read. It outranks `after`.' },
    answer: pageOf(EncounterEvent),
    produces: [EVENT_STREAM],
    problems: ['rate-limited'],
  })
  async encounterEvents(call: RestCall<EncounterIds, unknown, EventsQuery>) {
    const { reply, caller, query } = call;
    const isStream = caller.headers.accept?.includes(EVENT_STREAM);
    if (query.include && !isStream)
      throw invalidRequest(`include is for a stream. Accept ${EVENT_STREAM}.`, '/include');
    if (reply.request.method !== 'GET' || !isStream) return this.events.list(call);
    if ((query.limit ?? query.cursor) !== undefined) throw invalidRequest('A stream has no pages. Use after.', '');
    const { subscriber, spent } = await this.events.follow(call, query.include === 'state');
    if (!spent) return void sendEvents(subscriber, reply);
    // Only this status stops an EventSource from connecting again.
    subscriber.close();
    return void reply.status(204).send();
  }
}
