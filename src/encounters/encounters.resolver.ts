import { Resolver } from '@nestjs/graphql';
import { Campaign } from '../campaigns/campaign.shapes';
import { CampaignMutation, CampaignQuery, CampaignSubscription } from '../campaigns/records/campaign-operation';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { pageOf, PageQuery } from '../platform/paging/paging';
import { EncounterEvent } from '../rules/core';
import { Seats } from './access/seats.service';
import {
  After,
  ANY_BOOK,
  AutopilotRequest,
  CommandRequest,
  type EncounterIds,
  EncounterSummary,
  EncounterUpdate,
  FinishedEncounter,
  FinishRequest,
  LiveState,
  LogQuery,
  Hints,
  HintsQuery,
  ReachQuery,
  StoredEncounter,
  Ticket,
  UndoRequest,
  EncounterChange,
} from './encounter.shapes';
import { EncountersService } from './encounters.service';
import { EventsService } from './live/events.service';
import { FinishService } from './play/finish.service';
import { MovesService } from './play/moves.service';

const ids = ['campaignId', 'encounterId'];
const CHANGE = { ids, answer: EncounterUpdate, versioned: true, idempotent: true };

@Resolver()
export class EncountersResolver {
  constructor(
    private readonly service: EncountersService,
    private readonly moves: MovesService,
    private readonly finisher: FinishService,
    private readonly events: EventsService,
    private readonly seats: Seats,
  ) {}

  @CampaignMutation({
    role: 'gm',
    description: 'Begins a stored encounter.',
    input: ANY_BOOK.request,
    unchecked: 'input',
    answer: StoredEncounter,
    idempotent: true,
  })
  createEncounter(call: KeyedCall) {
    return this.service.create(call);
  }

  @CampaignQuery({
    role: 'viewer',
    description: "A campaign's encounters.",
    args: PageQuery,
    answer: pageOf(EncounterSummary),
    edge: { from: Campaign, name: 'encounters', ids: { campaignId: 'id' } },
  })
  storedEncounters(call: KeyedCall<'campaignId', unknown, PageQuery>) {
    return this.service.list(call);
  }

  @CampaignQuery({ role: 'viewer', description: 'A stored encounter.', ids, args: ReachQuery, answer: StoredEncounter })
  storedEncounter(call: KeyedCall<EncounterIds, unknown, ReachQuery>) {
    return this.service.get(call, call.query);
  }

  @CampaignQuery({
    role: 'player',
    description: "An awaited ship's moves, best first.",
    ids,
    args: HintsQuery,
    answer: Hints,
  })
  encounterHints(call: KeyedCall<EncounterIds, unknown, HintsQuery>) {
    return this.service.hints(call);
  }

  @CampaignMutation({
    role: 'gm',
    description: 'Reveals, hides or renames an encounter.',
    ids,
    input: EncounterChange,
    answer: StoredEncounter,
    versioned: true,
  })
  changeEncounter(call: KeyedCall<EncounterIds, EncounterChange>) {
    return this.service.change(call);
  }

  @CampaignMutation({ role: 'gm', description: 'Deletes an encounter and its log.', ids, versioned: true })
  deleteEncounter(call: KeyedCall<EncounterIds>) {
    return this.service.delete(call);
  }

  @CampaignMutation({ role: 'player', ...CHANGE, description: 'Sends a command.', input: CommandRequest })
  sendCommand(call: KeyedCall<EncounterIds, CommandRequest>) {
    return this.moves.command(call);
  }

  @CampaignMutation({
    role: 'player',
    ...CHANGE,
    description: 'Hands a ship to the autopilot, or takes it back.',
    input: AutopilotRequest,
  })
  switchAutopilot(call: KeyedCall<EncounterIds, AutopilotRequest>) {
    return this.moves.switchAutopilot(call);
  }

  @CampaignMutation({ role: 'gm', ...CHANGE, description: 'Rewinds the battle.', input: UndoRequest })
  undoEncounter(call: KeyedCall<EncounterIds, UndoRequest>) {
    return this.moves.undo(call);
  }

  @CampaignMutation({
    role: 'gm',
    ...CHANGE,
    description: 'Ends the battle for good, and writes it to the ship records.',
    input: FinishRequest,
    answer: FinishedEncounter,
  })
  finishEncounter(call: KeyedCall<EncounterIds, FinishRequest>) {
    return this.finisher.finish(call);
  }

  @CampaignMutation({
    role: 'viewer',
    description: 'Gives a short-lived ticket to the events and the map.',
    ids,
    answer: Ticket,
    idempotent: true,
  })
  createTicket(call: KeyedCall<EncounterIds>) {
    return this.seats.issueTicket(call);
  }

  @CampaignQuery({
    role: 'viewer',
    description: "An encounter's log.",
    ids,
    args: LogQuery,
    answer: pageOf(EncounterEvent),
  })
  encounterLog(call: KeyedCall<EncounterIds, unknown, LogQuery>) {
    return this.events.list(call);
  }

  @CampaignSubscription({
    role: 'viewer',
    description: "An encounter's log, then each event as it happens.",
    ids,
    args: After,
    answer: EncounterEvent,
  })
  async encounterEvents(call: KeyedCall<EncounterIds, unknown, After>) {
    return (await this.events.follow(call)).subscriber;
  }

  @CampaignSubscription({
    role: 'viewer',
    description: "An encounter's state and this key's options, now and after each change.",
    ids,
    answer: LiveState,
  })
  encounterStates(call: KeyedCall<EncounterIds, unknown, object>) {
    return this.events.followStates(call);
  }
}
