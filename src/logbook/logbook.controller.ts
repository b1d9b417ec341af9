import { Controller } from '@nestjs/common';
import { CampaignRoute, type RestCall } from '../campaigns/records/campaign-route';
import type { ShipIds } from '../campaigns/ships/ships.service';
import { pageOf } from '../platform/paging/paging';
import type { LogEntryRequest } from '../rules/core';
import { CorrectionsService, type VoidCall } from './corrections.service';
import { LogbookService } from './logbook.service';
import { AnyLogEntryRequest, LogAnswer, LogEntry, LogQuery, PreviewQuery, VoidRequest } from './logbook.shapes';

const tag = "Ship's log";

@Controller()
export class LogbookController {
  constructor(
    private readonly logbook: LogbookService,
    private readonly corrections: CorrectionsService,
  ) {}

  @CampaignRoute('POST /:campaignId/ships/:shipId/log', {
    role: 'player',
    summary: "Write an entry in a ship's log, or preview one",
    description: "A player's key needs `writesLog`.",
    tag,
    body: AnyLogEntryRequest,
    query: PreviewQuery,
    answer: LogAnswer,
    status: 201,
    otherStatus: 200,
    versioned: true,
    problems: ['unknown-id', 'not-in-ruleset', 'not-allowed', 'dice-needed', 'dice-left-over', 'conflict'],
    example: { kind: 'port', days: 10 },
  })
  writeLogEntry(call: RestCall<ShipIds, LogEntryRequest, PreviewQuery>) {
    if (call.query.preview) call.reply.status(200);
    return this.logbook.write(call);
  }

  @CampaignRoute('GET /:campaignId/ships/:shipId/log', {
    role: 'viewer',
    summary: "List a ship's log",
    tag,
    query: LogQuery,
    answer: pageOf(LogEntry),
  })
  listLogEntries(call: RestCall<ShipIds, unknown, LogQuery>) {
    return this.logbook.list(call);
  }

  @CampaignRoute('POST /:campaignId/ships/:shipId/log/undo', {
    role: 'gm',
    summary: "Take back the latest entry of a ship's log",
    tag,
    answer: LogAnswer,
    versioned: true,
    problems: ['conflict'],
  })
  undoLogEntry(call: RestCall<ShipIds>) {
    return this.corrections.undo(call);
  }

  @CampaignRoute('POST /:campaignId/ships/:shipId/log/:entryId/void', {
    role: 'gm',
    summary: 'Take back the money and goods of any entry, by adding one that reverses them',
    tag,
    body: VoidRequest,
    answer: LogAnswer,
    status: 201,
    versioned: true,
    problems: ['conflict', 'not-allowed'],
    example: { note: 'Mistyped' },
  })
  voidLogEntry(call: VoidCall) {
    return this.corrections.void(call);
  }
}
