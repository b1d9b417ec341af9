import { once } from 'node:events';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Logger } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { EncounterEvent } from '../../rules/core';
import type { Subscriber } from './subscriber';

export const EVENT_STREAM = 'text/event-stream';

const HEARTBEAT_MS = 10_000;
const RECONNECT_MS = 2000;
/** How long a reader may leave its connection full. */
const PATIENCE_MS = 10_000;

const frameOf = (event: EncounterEvent): string => `id: ${event.id}\ndata: ${JSON.stringify(event)}\n\n`;

async function pump(subscriber: Subscriber, response: ServerResponse): Promise<void> {
  for (let events = await subscriber.next(); events; events = await subscriber.next()) {
    const shown = await subscriber.newState();
    // A state has no id, so that a client resumes from its last event.
    const state = shown ? `event: state\ndata: ${shown.json}\n\n` : '';
    if (response.write(events.map(frameOf).join('') + state)) continue;
    const impatience = setTimeout(subscriber.close, PATIENCE_MS);
    await once(response, 'drain', { signal: subscriber.closed }).finally(() => clearTimeout(impatience));
  }
}

/** Sends server-sent events until either end closes. Whatever ends it, the client resumes from its last id. */
export async function sendEvents(subscriber: Subscriber, reply: FastifyReply): Promise<void> {
  const response = reply.raw;
  // The headers so far are those of CORS and caching. The last stops nginx from holding events back.
  reply.headers({ 'content-type': EVENT_STREAM, connection: 'close', 'x-accel-buffering': 'no' }).hijack();
  response.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders).write(`retry: ${RECONNECT_MS}\n\n`);
  const heartbeat = setInterval(() => response.write(': heartbeat\n\n'), HEARTBEAT_MS);
  response.on('close', subscriber.close);
  if (response.destroyed) subscriber.close();
  try {
    await pump(subscriber, response);
  } catch (error) {
    if (!subscriber.closed.aborted) new Logger('Streams').error(error);
  } finally {
    clearInterval(heartbeat);
    subscriber.close();
    if (response.writableNeedDrain) response.destroy();
    else response.end();
  }
}
