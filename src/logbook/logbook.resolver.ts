import { Resolver } from '@nestjs/graphql';
import { CampaignMutation, CampaignQuery } from '../campaigns/records/campaign-operation';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { ShipRecord } from '../campaigns/ships/ship.shapes';
import type { ShipIds } from '../campaigns/ships/ships.service';
import { pageOf } from '../platform/paging/paging';
import { CorrectionsService, type VoidCall } from './corrections.service';
import { LogbookService, type WriteCall } from './logbook.service';
import { AnyLogEntryRequest, LogAnswer, LogEntry, LogQuery, PreviewQuery, VoidRequest } from './logbook.shapes';

const ids = ['campaignId', 'shipId'];
const change = { ids, answer: LogAnswer, versioned: true, idempotent: true };

@Resolver()
export class LogbookResolver {
  constructor(
    private readonly logbook: LogbookService,
    private readonly corrections: CorrectionsService,
  ) {}

  @CampaignMutation({
    role: 'player',
    description: "Writes an entry in a ship's log, or previews one. A player's key needs `writesLog`.",
    args: PreviewQuery,
    input: AnyLogEntryRequest,
    ...change,
  })
  writeLogEntry(call: WriteCall) {
    return this.logbook.write(call);
  }

  @CampaignQuery({
    role: 'viewer',
    description: "A ship's log.",
    ids,
    args: LogQuery,
    answer: pageOf(LogEntry),
    edge: { from: ShipRecord, name: 'log', ids: { campaignId: 'campaignId', shipId: 'id' } },
  })
  logEntries(call: KeyedCall<ShipIds, unknown, LogQuery>) {
    return this.logbook.list(call);
  }

  @CampaignMutation({ role: 'gm', description: "Takes back the latest entry of a ship's log.", ...change })
  undoLogEntry(call: KeyedCall<ShipIds>) {
    return this.corrections.undo(call);
  }

  @CampaignMutation({
    role: 'gm',
    description: 'Takes back the money and goods of any entry, by adding one that reverses them.',
    ...change,
    ids: [...ids, 'entryId'],
    input: VoidRequest,
  })
  voidLogEntry(call: VoidCall) {
    return this.corrections.void(call);
  }
}
