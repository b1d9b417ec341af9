import { sha512 } from '@noble/hashes/sha2';

export const DRAWS_PER_BLOCK = 32;
export const DRAW_RANGE = 0x1_0000;

// Making a typed array costs more than the hash itself, so one hasher and its buffers serve every call.
const [blank, hasher] = [sha512.create(), sha512.create()];
const encoder = new TextEncoder();
const digest = new Uint8Array(2 * DRAWS_PER_BLOCK);
const words = new DataView(digest.buffer);
let input = new Uint8Array(1024);

/** The SHA-512 of a text, read as 16-bit numbers. */
export function drawsFrom(text: string): number[] {
  if (input.length < 3 * text.length) input = new Uint8Array(3 * text.length);
  const { written } = encoder.encodeInto(text, input);
  blank._cloneInto(hasher).update(input.subarray(0, written)).digestInto(digest);
  const draws: number[] = [];
  for (let at = 0; at < digest.length; at += 2) draws.push(words.getUint16(at));
  return draws;
}
