import { printParseErrorCode, visit } from 'jsonc-parser';
import { MOST_CONTAINERS, MOST_FIELDS, tooMany } from '../../platform/http/uploaded-file';
import { invalidRequest } from '../../rules/core';

const MOST_DEPTH = 500;

/** A list, or an object's fields as names and values in turn. */
type Open = unknown[];

function objectOf(fields: Open): object {
  const entries = Array.from({ length: fields.length / 2 }, (_, at) => [fields[2 * at], fields[2 * at + 1]]);
  return Object.fromEntries(entries) as object;
}

/** JSON that may have comments and trailing commas. It is visited, so that reading stops at the first fault or limit. */
export function handWrittenJson(text: string, firstLine = 1): unknown {
  const outer: Open[] = [];
  let open: Open = [];
  let containers = 0;
  const add = (value: unknown) => void open.push(value);
  const begin = () => {
    if (++containers > MOST_CONTAINERS) throw tooMany(`${MOST_CONTAINERS} objects and lists`);
    if (outer.push(open) > MOST_DEPTH) throw tooMany(`${MOST_DEPTH} objects and lists inside one another`);
    open = [];
  };
  const end = (value: unknown) => {
    open = outer.pop() ?? [];
    add(value);
  };
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: () => end(objectOf(open)),
      onArrayEnd: () => end(open),
      onLiteralValue: add,
      onObjectProperty(name) {
        if (open.push(name) > 2 * MOST_FIELDS) throw tooMany(`${MOST_FIELDS} fields in one object`);
      },
      onError(code, _offset, _length, line, column) {
        const fault = printParseErrorCode(code)
          .replace(/\B(?=[A-Z])/g, ' ')
          .toLowerCase();
        throw invalidRequest(
          `This is not valid JSON, at line ${line + firstLine}, column ${column + 1}: ${fault}.`,
          '',
        );
      },
    },
    { allowTrailingComma: true },
  );
  return open[0];
}
