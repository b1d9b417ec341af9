import { CORE_SCHEMA, loadAll, YAMLException } from 'js-yaml';
import { quoted } from '../../rules/conversion';
import { type Book, invalidRequest, Problem } from '../../rules/core';
import { entriesOf, type Entry, entryOf, shipsAmong, tooManyShips } from '../importing/entries';
import { handWrittenJson } from '../importing/hand-written-json';
import { at, textAt } from '../importing/loose-json';
import { typeOf } from './formula';
import { readActor } from './read-actor';

/** A pack keeps every saved version of an actor, and its other actors too. */
const MOST_PACK_LINES = 100_000;

/** A whole object on the first line that is no comment, and another or a comment on the next. */
const PACK = /^\s*(\/\/[^\r\n]*[\r\n]\s*){0,100}\{[^\r\n]*\}[^\S\r\n]*[\r\n]\s*(\{|\/\/)/;

function vehicleOr(actor: unknown, path: string, book: Book): Entry | string {
  const type = typeOf(actor);
  if (type === 'vehicle') return entryOf(actor, path, readActor, book);
  return `${quoted(textAt(actor, 'name') ?? path)} is passed over: its "type" is ${type ? quoted(type) : 'missing'}, not "vehicle".`;
}

/** A document a line. The last line with an `_id` wins, and may say that it was deleted. */
function readPack(text: string, book: Book): Entry[] {
  const lines = text.split(/\r\n?|\n/, MOST_PACK_LINES + 1);
  if (lines.length > MOST_PACK_LINES) throw tooManyShips();
  const latest = new Map<string, Entry | string>();
  lines.forEach((line, index) => {
    if (/^\s*($|\/\/)/.test(line)) return;
    const path = `/lines/${index + 1}`;
    const document = handWrittenJson(line, index + 1);
    const id = textAt(document, '_id') ?? path;
    if (at(document, '$$deleted') === true) latest.delete(id);
    else if (at(document, '$$indexCreated') === undefined) latest.set(id, vehicleOr(document, path, book));
  });
  return shipsAmong([...latest.values()]);
}

/** Aliases let a short text stand for a vast value, so it may hold no more values than it has characters. */
function refuseSwollen(documents: unknown[], most: number): void {
  const waiting = [...documents];
  for (let seen = 0; waiting.length > 0; seen++) {
    if (seen + waiting.length > most) throw new Problem('too-large', 'The aliases of this YAML file repeat too much.');
    const value = waiting.pop();
    if (typeof value === 'object' && value !== null) for (const inner of Object.values(value)) waiting.push(inner);
  }
}

function yamlFrom(text: string): unknown[] {
  try {
    const documents = loadAll(text.replaceAll('\u00a0', ' '), undefined, { schema: CORE_SCHEMA }).filter(
      (document) => document !== null,
    );
    refuseSwollen(documents, text.length);
    return documents;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw invalidRequest(`Line ${error.mark.line + 1} is not valid JSON or YAML: ${error.reason.toWellFormed()}.`, '');
  }
}

/** One actor as Export Data writes it, a list of them, a pack, or a pack's YAML sources. */
export function readActors(text: string, book: Book): Entry[] {
  if (PACK.test(text)) return readPack(text, book);
  const documents = /^\s*([[{]|\/[/*])/.test(text) ? [handWrittenJson(text)] : yamlFrom(text);
  const [file] = documents;
  if (documents.length !== 1) return shipsAmong(documents.map((actor, index) => vehicleOr(actor, `/${index}`, book)));
  return Array.isArray(file) ? entriesOf(file, '', readActor, book) : [entryOf(file, '', readActor, book)];
}
