import { promisify } from 'node:util';
import { brotliCompress, brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

/** No snapshot or page of events comes near this. It stops a forged one from filling the memory. */
export const MOST_UNPACKED_BYTES = 32 * 1024 * 1024;

const quality = (level: number) => ({ params: { [constants.BROTLI_PARAM_QUALITY]: level } });
const compress = promisify(brotliCompress);

/** For what every move writes: some microseconds, and about a quarter of the size. */
export const packQuickly = (json: string): Buffer => brotliCompressSync(json, quality(1));

/** For what is kept for good: events shrink to about a fifteenth. It runs off the main thread. */
export const packTightly = (json: string): Promise<Buffer> => compress(json, quality(5));

export const unpack = (packed: Uint8Array): string =>
  brotliDecompressSync(packed, { maxOutputLength: MOST_UNPACKED_BYTES }).toString();
