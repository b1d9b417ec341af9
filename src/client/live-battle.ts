import { EventSourceParserStream } from 'eventsource-parser/stream';
import type { BookTypes } from '../rules/core/book/types';
import { Problem } from '../rules/core/problem';
import { type Connection, isPassing, pauseAfter } from './connection';

/** The server sends a heartbeat every ten seconds, so a connection that is silent for this long is dead. */
const LONGEST_SILENCE_MS = 25_000;

export interface FollowOptions {
  /** Only the events after the one with this id. */
  after?: number;
  /** Also yield the battle's state and options after each change. */
  state?: boolean;
  /** Ends the following. */
  signal?: AbortSignal;
}

export type LiveUpdate<T extends BookTypes> =
  | { type: 'event'; event: T['event'] }
  | { type: 'state'; version: number; state: T['state']; options: T['option'][] }
  | { type: 'connection'; connected: boolean };

async function* messagesIn(body: ReadableStream<Uint8Array<ArrayBuffer>>, onLife: () => void) {
  const reader = body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream({ onComment: onLife }))
    .getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    onLife();
    yield JSON.parse(next.value.data) as { id: number } | { version: number };
  }
}

/**
 * Yields each event of a battle once and in order, until the battle is finished. It sends the key in a header, so there
 * is no ticket to expire, and it connects again from its last event after any failure that may pass.
 */
export async function* follow<T extends BookTypes>(
  connection: Connection,
  path: string,
  { after = 0, state, signal }: FollowOptions,
): AsyncGenerator<LiveUpdate<T>> {
  for (let failures = 0; !signal?.aborted; failures++) {
    const line = new AbortController();
    const hangUp = () => line.abort();
    let silence = setTimeout(hangUp, LONGEST_SILENCE_MS);
    const onLife = () => {
      clearTimeout(silence);
      silence = setTimeout(hangUp, LONGEST_SILENCE_MS);
      failures = 0;
    };
    let problem: Problem | undefined;
    signal?.addEventListener('abort', hangUp);
    try {
      const query = { after, include: state ? 'state' : undefined };
      const { status, body } = await connection.open(
        { method: 'GET', path, query, signal: line.signal },
        'text/event-stream',
      );
      if (status === 204 || !body) return;
      yield { type: 'connection', connected: true };
      for await (const message of messagesIn(body, onLife)) {
        if ('version' in message) yield { ...message, type: 'state' } as LiveUpdate<T>;
        else {
          after = message.id;
          yield { type: 'event', event: message };
        }
      }
    } catch (error) {
      if (error instanceof Problem && !isPassing(error)) throw error;
      problem = isPassing(error) ? error : undefined;
      if (!signal?.aborted) yield { type: 'connection', connected: false };
    } finally {
      clearTimeout(silence);
      signal?.removeEventListener('abort', hangUp);
      hangUp();
    }
    await pauseAfter(problem, failures, signal);
  }
}
