import { hash } from 'node:crypto';
import { JSON_TYPE } from './body';
import type { Call } from './route';

export { JSON_TYPE };

/** An answer that cannot change while the server runs, serialised once. */
export class ReadyAnswer {
  readonly bytes: Buffer;
  readonly etag: string;

  constructor(
    content: string | Buffer,
    private readonly type = JSON_TYPE,
    /** Something shorter to hash, which differs wherever the content does. */
    fingerprint = content,
  ) {
    this.bytes = typeof content === 'string' ? Buffer.from(content) : content;
    this.etag = `"${hash('sha1', fingerprint, 'base64url')}"`;
  }

  static json(value: unknown): ReadyAnswer {
    return new ReadyAnswer(JSON.stringify(value));
  }

  /** What the handler returns: the bytes, or nothing and a 304 for a client that has them. */
  sendTo({ request, reply }: Pick<Call, 'request' | 'reply'>): Buffer | undefined {
    reply.header('etag', this.etag).header('cache-control', 'public, max-age=300');
    const held = request.headers['if-none-match'];
    // Caddy and Apache add the encoding inside an ETag's quotes, as in "abc-gzip".
    if (held !== undefined && (held === '*' || held.includes(this.etag.slice(0, -1)))) return void reply.code(304);
    reply.header('content-type', this.type);
    return this.bytes;
  }
}
