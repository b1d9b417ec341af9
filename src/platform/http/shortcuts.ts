import { isPromise } from 'node:util/types';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest, preParsingHookHandler } from 'fastify';
import { sendError } from '../errors/problem.filter';

/** Well below every route's limit on bodies, which is Fastify's to enforce. */
const MOST_PLAIN_BYTES = 64 * 1024;

type Handler = (request: FastifyRequest, reply: FastifyReply) => unknown;

/** What a route says of itself in its Fastify config, so that its method can be called directly. */
export interface ControllerMethod {
  controller: object['constructor'];
  method: Handler;
  status: number;
}

function send(reply: FastifyReply, answer: unknown): void {
  if (!reply.sent) void reply.send(answer);
}

/** Sends what the handler returns or throws, with no promise unless the handler makes one. */
const answering =
  (handler: Handler) =>
  (request: FastifyRequest, reply: FastifyReply): void => {
    try {
      const answer = handler(request, reply);
      if (!isPromise(answer)) return send(reply, answer);
      answer.then((value) => send(reply, value)).catch((error) => sendError(reply, error));
    } catch (error) {
      sendError(reply, error);
    }
  };

/** Nest's own wrapper makes a dozen promises a request, for pipes, guards and interceptors that no route here has. */
function withoutWrapper(app: NestFastifyApplication, { controller, method, status }: ControllerMethod): Handler {
  const instance = app.get<object>(controller);
  const answer = answering((request, reply) => method.call(instance, request, reply.code(status)));
  return (request, reply) => {
    const params = request.params as Record<string, string>;
    for (const name in params) if (params[name] === '') return void reply.callNotFound();
    return answer(request, reply);
  };
}

/** Reads a small JSON body of known length, and answers. Fastify's reader binds an AsyncResource, which is slow. */
const readingPlainBody =
  (answer: Handler): preParsingHookHandler =>
  (request, reply, payload, done) => {
    const { 'content-type': type, 'content-length': length } = request.headers;
    if (request.method !== 'POST' || type !== 'application/json' || !(Number(length) <= MOST_PLAIN_BYTES))
      return done();
    const chunks: Buffer[] = [];
    payload.on('data', (chunk: Buffer) => chunks.push(chunk));
    payload.on('end', () => {
      request.body = chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
      answer(request, reply);
    });
  };

/** Quicker ways from a request to its handler. They change no answer: the service works the same without them. */
export function addShortcuts(app: NestFastifyApplication): void {
  const fastify: FastifyInstance = app.getHttpAdapter().getInstance();
  fastify.addHook('onRoute', (route) => {
    const { calls } = (route.config ?? {}) as { calls?: ControllerMethod };
    const answer = calls ? withoutWrapper(app, calls) : answering(route.handler.bind(fastify));
    if (calls) route.handler = answer;
    if ([route.method].flat().includes('POST')) route.preParsing = readingPlainBody(answer);
  });
}
