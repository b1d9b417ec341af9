import { promisify } from 'node:util';
import { brotliCompress, brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

/** No snapshot or page of events comes near this. It stops a forged one from filling the memory. */
export const MOST_UNPACKED_BYTES = 32 * 1024 * 1024;

const { BROTLI_PARAM_QUALITY: QUALITY, BROTLI_PARAM_LGWIN: WINDOW_BITS, Z_MIN_CHUNK } = constants;
const compress = promisify(brotliCompress);

/** For what every move writes: some microseconds, and about a third of the size. Small buffers halve the time. */
export const packQuickly = (json: string): Buffer =>
  brotliCompressSync(json, {
    chunkSize: Z_MIN_CHUNK + (json.length >> 1),
    params: { [QUALITY]: 0, [WINDOW_BITS]: 17 },
  });

/** For what is kept for good: events shrink to about a fifteenth. It runs off the main thread. */
export const packTightly = (json: string): Promise<Buffer> => compress(json, { params: { [QUALITY]: 6 } });

export function unpack(packed: Uint8Array): string {
  const chunkSize = Z_MIN_CHUNK + 4 * packed.length;
  return brotliDecompressSync(packed, { chunkSize, maxOutputLength: MOST_UNPACKED_BYTES }).toString();
}
