import { ShipRecord } from '../campaigns/ships/ship.shapes';
import { LogEntryRequest, Reckoning } from '../rules/core/log/log.shapes';
import { ShipsLog } from '../rules/core/log/ships-log';
import { memoized } from '../rules/core/objects';
import type { Ruleset } from '../rules/core/ruleset';
import { Choice, Flag, Id, Int, Json, Nested, Text } from '../rules/core/shapes/fields';
import { defineShape, fieldNamed, Named, omit } from '../rules/core/shapes/shape';
import { unionOf } from '../rules/core/shapes/union';
import { RULESETS } from '../rules/registry';

export const logOf = memoized((ruleset: Ruleset) => new ShipsLog(ruleset));

// Each log declares its book's variant of the request, which the union below must hold.
for (const ruleset of RULESETS) logOf(ruleset);

const { fields, ...title } = unionOf(LogEntryRequest);

/** What any book takes. The campaign's own book then narrows it. */
export const AnyLogEntryRequest = defineShape<LogEntryRequest>(fields, title);

const SENT_KINDS = fieldNamed(LogEntryRequest, 'kind')?.choices ?? [];

@Named('LogEntry', "One thing in a ship's life, with its rolls and its working.")
export class LogEntry extends omit(Reckoning, 'kind') {
  @Choice('What happened. Only `finish` writes a battle.', 'LogEntryKind', [...SENT_KINDS, 'battle'], {
    required: true,
  })
  kind!: string;
  @Id('The id. A preview has none.') id?: string;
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
