import type { Socket } from 'node:net';
import cors from '@fastify/cors';
import { Logger } from '@nestjs/common';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { invalidRequest, Problem } from '../../rules/core';
import type { Config } from '../config/config';
import { sendProblem } from '../errors/problem-body';
import { measureRequests } from '../metrics/http-metrics';
import { compressLargeAnswers } from './compression';
import { drainOnClose } from './drain';
import { IncomingRequest } from './incoming-request';
import { refuseSocket } from './refuse-socket';
import { requestIdOf } from './request-id';
import type { RouteSettings } from './route';
import { boundUnsentAnswers } from './unsent-answers';

export const MOST_BODY_BYTES = 1024 * 1024;

const LONGEST_PATH_PARAMETER = 200;

/** For bytes that Node could not read as a request at all. */
function refuseConnection(error: NodeJS.ErrnoException, socket: Socket): void {
  if (!socket.writable || error.code === 'ECONNRESET') return void socket.destroy();
  refuseSocket(
    socket,
    error.code === 'HPE_HEADER_OVERFLOW'
      ? new Problem('too-large', 'The URL and headers are over the limit of 16 KiB.')
      : invalidRequest('The request is not valid HTTP, or took too long to arrive.', ''),
  );
}

/** The route's pattern stands in for the URL, whose query may hold a ticket. */
function logEveryRequest(fastify: FastifyInstance): void {
  const logger = new Logger('Requests');
  fastify.addHook('onResponse', ({ id: requestId, method, routeOptions }, reply, done) => {
    logger.debug({ requestId, method, route: routeOptions.url, status: reply.statusCode, ms: reply.elapsedTime });
    done();
  });
}

export async function createAdapter(config: Config): Promise<FastifyAdapter> {
  const adapter = new FastifyAdapter({
    bodyLimit: MOST_BODY_BYTES,
    // For a slow client: 15 s to send the headers, 2 minutes to send all, and 5 minutes with no byte moving either way.
    http: { IncomingMessage: IncomingRequest, headersTimeout: 15_000, connectionsCheckingInterval: 1000 },
    requestTimeout: 120_000,
    connectionTimeout: 300_000,
    return503OnClosing: false,
    genReqId: requestIdOf,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: LONGEST_PATH_PARAMETER },
    clientErrorHandler: refuseConnection,
    frameworkErrors: (_error: Error, _request: unknown, reply: FastifyReply) => {
      const message = `The URL has a bad percent-encoding, or a part of over ${LONGEST_PATH_PARAMETER} characters.`;
      reply.header('access-control-allow-origin', '*').header('x-request-id', reply.request.id);
      sendProblem(reply, invalidRequest(message, ''));
    },
    // Nest middleware would cost every request a second router. Use Fastify's hooks.
    skipMiddie: true,
  });
  const fastify = adapter.getInstance<FastifyInstance>();

  // Each route reads its own body, since only it knows whether that is JSON or a file.
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
  fastify.addHook('onRoute', (route) => {
    const { bodyLimit = MOST_BODY_BYTES, parseBody } = (route.config ?? {}) as RouteSettings;
    route.bodyLimit = bodyLimit;
    if (parseBody) route.preValidation = (request, _reply, done) => (parseBody(request), done());
  });

  fastify.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    if (request.headers.authorization !== undefined) reply.header('cache-control', 'no-store');
    done();
  });
  void fastify.register(cors, {
    origin: '*',
    methods: 'GET, HEAD, POST, PUT, PATCH, DELETE',
    exposedHeaders: 'ETag, Retry-After, Link, Location, Content-Disposition, X-Request-Id',
    maxAge: 86_400,
    strictPreflight: false,
  });
  await compressLargeAnswers(fastify);
  boundUnsentAnswers(fastify);
  measureRequests(fastify);
  drainOnClose(fastify);
  if (config.logLevel === 'debug' || config.logLevel === 'trace') logEveryRequest(fastify);
  return adapter;
}
