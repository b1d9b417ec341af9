import { type FindOptionsWhere, Raw } from 'typeorm';
import type { LogEntryRow } from './log-entry.entity';
import type { LogQuery } from './logbook.shapes';

const START = "CAST(entry ->> 'day' AS float8)";
const END = `${START} + CAST(entry ->> 'days' AS float8)`;

/** The entries that a query asks for. One that lasts several days is found on each of them. */
export function logFilter({ kind, day, fromDay, toDay }: LogQuery, withHidden: boolean): FindOptionsWhere<LogEntryRow> {
  const conditions = [
    !withHidden && "entry ->> 'hidden' IS NULL",
    kind !== undefined && "entry ->> 'kind' = :kind",
    day !== undefined && `${START} < CAST(:day AS float8) + 1 AND (${START} >= :day OR ${END} > :day)`,
    fromDay !== undefined && `(${START} >= :fromDay OR ${END} > :fromDay)`,
    toDay !== undefined && `${START} <= :toDay`,
  ].filter(Boolean);
  return conditions.length > 0 ? { entry: Raw(() => conditions.join(' AND '), { kind, day, fromDay, toDay }) } : {};
}
