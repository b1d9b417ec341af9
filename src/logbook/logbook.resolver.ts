import { Resolver } from '@nestjs/graphql';
import { CampaignMutation, CampaignQuery } from '../campaigns/records/campaign-operation';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { ShipRecord } from '../campaigns/ships/ship.shapes';
import type { ShipIds } from '../campaigns/ships/ships.service';
import { pageOf, PageQuery } from '../platform/paging/paging';
import { LogbookService, type WriteCall } from './logbook.service';
import { AnyLogEntryRequest, LogAnswer, LogEntry, PreviewQuery } from './logbook.shapes';

const ids = ['campaignId', 'shipId'];
const change = { ids, answer: LogAnswer, versioned: true, idempotent: true };

@Resolver()
export class LogbookResolver {
  constructor(private readonly logbook: LogbookService) {}

  @CampaignMutation({
    role: 'gm',
    description: "Writes an entry in a ship's log, or previews one.",
    args: PreviewQuery,
    input: AnyLogEntryRequest,
    ...change,
  })
  writeLogEntry(call: WriteCall) {
    return this.logbook.write(call);
  }

  @CampaignQuery({
    role: 'viewer',
    description: "A ship's log, oldest first.",
    ids,
    args: PageQuery,
    answer: pageOf(LogEntry),
    edge: { from: ShipRecord, name: 'log', ids: { campaignId: 'campaignId', shipId: 'id' } },
  })
  logEntries(call: KeyedCall<ShipIds, unknown, PageQuery>) {
    return this.logbook.list(call);
  }

  @CampaignMutation({ role: 'gm', description: "Takes back the latest entry of a ship's log.", ...change })
  undoLogEntry(call: KeyedCall<ShipIds>) {
    return this.logbook.undo(call);
  }
}
