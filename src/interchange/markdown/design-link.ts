// A Markdown export carries its design in a link definition, which no renderer shows.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { jsonFrom } from '../../platform/http/uploaded-file';
import { unsafePart } from '../../rules/core';
import type { Design } from '../design';

const LINK = /^[> ]{0,8}\[skyhelm\]: #([\w-]+)/i;

/** No real design packs tighter, and so a small file cannot unpack into a vast one. */
const MOST_SHRINKAGE = 50;

export const designLink = (design: Design): string =>
  `[skyhelm]: #${deflateRawSync(JSON.stringify(design)).toString('base64url')}`;

/** The design that a line holds. One that cannot be unpacked is given as the text that it is. */
export function designInLine(line: string): unknown {
  const [, packed] = LINK.exec(line) ?? [];
  if (packed === undefined) return undefined;
  try {
    const json = inflateRawSync(Buffer.from(packed, 'base64url'), { maxOutputLength: MOST_SHRINKAGE * packed.length });
    const design = jsonFrom(json.toString());
    return unsafePart(design) ? packed : design;
  } catch {
    return packed;
  }
}
