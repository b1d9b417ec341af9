import { ShipRecord } from '../campaigns/ships/ship.shapes';
import { PageQuery } from '../platform/paging/paging';
import {
  Choice,
  Decimal,
  defineShape,
  Flag,
  Id,
  Int,
  Json,
  LogEntryRequest,
  Named,
  Nested,
  Reckoning,
  Text,
  unionOf,
  WRITTEN_KINDS,
  type WrittenKind,
} from '../rules/core';
import { RULESETS } from '../rules/registry';
import { logOf } from '../rules/world';

// Each log declares its book's variant of the request, which the union below must hold.
for (const ruleset of RULESETS) logOf(ruleset);

const { fields, ...title } = unionOf(LogEntryRequest);

/** What any book takes. The campaign's own book then narrows it. */
export const AnyLogEntryRequest = defineShape<LogEntryRequest>(fields, title);

@Named('LogEntry', "One thing in a ship's life, with its rolls and its working.")
export class LogEntry extends Reckoning {
  @Id('The id. A preview has none.') id?: string;
  @Id('For a void: the entry that it takes back.') voids?: string;
  @Id('The entry that has taken this one back.') voidedBy?: string;
  @Json('The fields that were sent, dice aside.', { required: true }) request!: unknown;
  @Text('When it was written, in ISO 8601.', { required: true }) createdAt!: string;
}

@Named('LogAnswer', 'An entry that was written, previewed or undone, and the ship after that.')
export class LogAnswer {
  @Nested('The entry.', LogEntry, { required: true }) entry!: LogEntry;
  @Nested('The ship record.', ShipRecord, { required: true }) ship!: ShipRecord;
  @Int("The ship record's version, which is also the ETag.", { required: true }) version!: number;
}

export class PreviewQuery {
  @Flag('Work the entry out, and store nothing.', { default: false }) preview?: boolean;
}

export class LogQuery extends PageQuery {
  @Choice('Only entries of this kind.', 'LogEntryKind', WRITTEN_KINDS) kind?: WrittenKind;
  @Decimal('Only entries with a part in the day that begins then.') day?: number;
  @Decimal('Leaves out entries that were over before this day.') fromDay?: number;
  @Decimal('Leaves out entries that began later.') toDay?: number;
  @Choice('Which come first.', 'LogOrder', ['oldest', 'newest'], { default: 'oldest' }) order?: 'oldest' | 'newest';
}

@Named('VoidRequest', 'Why an entry is voided.')
export class VoidRequest {
  @Text('A remark to keep with it.', { max: 2000 }) note?: string;
}
