import { Controller } from '@nestjs/common';
import { CampaignRoute, type RestCall } from '../campaigns/records/campaign-route';
import type { ShipIds } from '../campaigns/ships/ships.service';
import { pageOf, PageQuery } from '../platform/paging/paging';
import type { LogEntryRequest } from '../rules/core/log/log.shapes';
import { LogbookService } from './logbook.service';
import { AnyLogEntryRequest, LogAnswer, LogEntry, PreviewQuery } from './logbook.shapes';

const tag = "Ship's log";

@Controller()
export class LogbookController {
  constructor(private readonly logbook: LogbookService) {}

  @CampaignRoute('POST /:campaignId/ships/:shipId/log', {
    role: 'gm',
    summary: "Write an entry in a ship's log, or preview one",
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
    summary: "List a ship's log, oldest first",
    tag,
    query: PageQuery,
    answer: pageOf(LogEntry),
  })
  listLogEntries(call: RestCall<ShipIds, unknown, PageQuery>) {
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
    return this.logbook.undo(call);
  }
}
