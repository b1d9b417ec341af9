import { isUtf8 } from 'node:buffer';
import { decodeBuffer } from 'encoding-sniffer';
import { invalidRequest, Problem } from '../../rules/core';

/** Three bytes of JSON can ask for sixty of memory. */
export const MOST_CONTAINERS = 2_000_000;

/** Every look at a much wider object sorts all its fields. */
export const MOST_FIELDS = 10_000;

export const tooMany = (what: string) => new Problem('too-large', `A file may hold at most ${what}.`);

const lineAt = (text: string, offset: number): number => text.slice(0, offset).replace(/[^\n]+/g, '').length + 1;

/** A file that was sent as a request's body. A Buffer reaches another thread as plain bytes. */
export interface UploadedFile<Bytes = Uint8Array> {
  bytes: Bytes;
  contentType?: string;
}

/** A byte-order mark or the header's charset decides. Without either, what is not UTF-8 is as Windows saves it. */
export function textOf({ bytes, contentType = '' }: UploadedFile): string {
  if (/^multipart\//i.test(contentType)) {
    throw invalidRequest('Send the file itself as the body, not a form: with curl, --data-binary @file.', '');
  }
  const [, transportLayerEncodingLabel] = /charset="?([\w-]+)/i.exec(contentType) ?? [];
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const text = decodeBuffer(buffer, {
    defaultEncoding: isUtf8(bytes) ? 'utf-8' : 'windows-1252',
    transportLayerEncodingLabel,
    maxBytes: 3,
  });
  if (text.trim() === '') throw invalidRequest('The body is empty. Send the file itself as the body.', '');
  // U+FFFD marks bytes that could not be read, but a name that we exported may really hold one.
  const unreadable = text.search(isUtf8(bytes) ? /[\0\p{Cs}]/u : /[\0\uFFFD\p{Cs}]/u);
  if (unreadable < 0) return text;
  const line = lineAt(text, unreadable);
  const remedy = 'Save the file as UTF-8 text, or name its encoding in Content-Type, as in "; charset=windows-1252"';
  throw invalidRequest(`Line ${line} holds bytes that are not text in this encoding. ${remedy}.`, '');
}

/** Counts before anything is built. Marks in strings do not count, so that no name can bar a file. */
function refuseUnwieldy(json: string): void {
  const fieldsOutside: number[] = [];
  let containers = 0;
  let fields = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') inString = !inString;
    else if (character === '\\') at++;
    else if (inString) continue;
    else if (character === '{' || character === '[') {
      if (++containers > MOST_CONTAINERS) throw tooMany(`${MOST_CONTAINERS} objects and lists`);
      fieldsOutside.push(fields);
      fields = 0;
    } else if (character === '}' || character === ']') fields = fieldsOutside.pop() ?? 0;
    else if (character === ':' && ++fields > MOST_FIELDS) throw tooMany(`${MOST_FIELDS} fields in one object`);
  }
}

/** `firstLine` is where the text starts in its file. */
export function jsonFrom(text: string, firstLine = 1): unknown {
  refuseUnwieldy(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    // V8 names a position, or else quotes the text around the fault.
    const [, position] = /position (\d+)/.exec(message) ?? [];
    const [, near] = /"(.+)"(?:\.{3})? is not valid/s.exec(message) ?? [];
    const offset = position ? Number(position) : near ? text.indexOf(near) + near.length / 2 : text.trimEnd().length;
    const line = lineAt(text, offset) + firstLine - 1;
    throw invalidRequest(`This is not valid JSON, at line ${line}: ${message.toWellFormed()}.`, '');
  }
}
