import type { Book } from '../core/book/book';
import type { EntryKind } from '../core/log/log.shapes';
import { fieldsOf } from '../core/shapes/shape';
import { formFields } from '../forms';
import { logOf } from './log/log-of';
import { Place } from './places/place.shapes';

export const placeFields = () => formFields(fieldsOf(Place));

/** The fields of one kind of log entry. Nothing, if the book has no use for that kind. */
export function logEntryFields({ untyped }: { untyped: Book }, kind: EntryKind) {
  const fields = logOf(untyped.ruleset).fieldsFor(kind);
  return fields && formFields(fields);
}
