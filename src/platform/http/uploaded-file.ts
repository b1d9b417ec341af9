import { isUtf8 } from 'node:buffer';
import { decodeBuffer } from 'encoding-sniffer';
import { invalidRequest, Problem } from '../../rules/core/problem';

/** Three bytes of JSON can ask for sixty of memory. */
const MOST_CONTAINERS = 2_000_000;

/** A file that was sent as a request's body. A Buffer reaches another thread as plain bytes. */
export interface UploadedFile<Bytes = Uint8Array> {
  bytes: Bytes;
  contentType?: string;
}

/** UTF-8, unless a byte-order mark or the header's charset says otherwise. */
export function textOf({ bytes, contentType = '' }: UploadedFile): string {
  if (/^multipart\//i.test(contentType)) {
    throw invalidRequest('Send the file itself as the body, not a form: with curl, --data-binary @file.', '');
  }
  const [, transportLayerEncodingLabel] = /charset="?([\w-]+)/i.exec(contentType) ?? [];
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const text = decodeBuffer(buffer, { defaultEncoding: 'utf-8', transportLayerEncodingLabel, maxBytes: 3 });
  if (text.trim() === '') throw invalidRequest('The body is empty. Send the file itself as the body.', '');
  // U+FFFD marks bytes that could not be read, but a name that we exported may really hold one.
  const unreadable = text.search(isUtf8(bytes) ? /[\0\p{Cs}]/u : /[\0\uFFFD\p{Cs}]/u);
  if (unreadable < 0) return text;
  const line = text.slice(0, unreadable).replace(/[^\n]+/g, '').length + 1;
  const remedy = 'Save the file as UTF-8 text, or name its encoding in Content-Type, as in "; charset=windows-1252"';
  throw invalidRequest(`Line ${line} holds bytes that are not text in this encoding. ${remedy}.`, '');
}

/** The objects and lists that JSON text opens. Brackets in its strings do not count, so that no name can bar a file. */
function containersIn(json: string): number {
  let count = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') inString = !inString;
    else if (character === '\\') at++;
    else if (!inString && (character === '{' || character === '[')) count++;
  }
  return count;
}

export function jsonFrom(text: string): unknown {
  if (text.length > MOST_CONTAINERS && containersIn(text) > MOST_CONTAINERS) {
    throw new Problem('too-large', `A file may hold at most ${MOST_CONTAINERS} objects and lists.`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalidRequest(`This is not valid JSON: ${(error as Error).message.toWellFormed()}.`, '');
  }
}
