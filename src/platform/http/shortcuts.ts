import { isPromise } from 'node:util/types';
import * as keys from '@nestjs/common/constants';
import { ApplicationConfig } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ProblemFilter, sendError } from '../errors/problem.filter';
import type { RouteSettings, Shortcut } from './route';

/** What only Nest's own wrapper acts on. */
const ENHANCERS = [
  keys.GUARDS_METADATA,
  keys.PIPES_METADATA,
  keys.INTERCEPTORS_METADATA,
  keys.EXCEPTION_FILTERS_METADATA,
  keys.HEADERS_METADATA,
];

type Handler = (request: FastifyRequest, reply: FastifyReply) => unknown;

function hasGlobalEnhancers(config: ApplicationConfig): boolean {
  return [
    [config.getGlobalGuards(), config.getGlobalRequestGuards()],
    [config.getGlobalPipes(), config.getGlobalRequestPipes()],
    [config.getGlobalInterceptors(), config.getGlobalRequestInterceptors()],
    [
      config.getGlobalFilters().filter((filter) => !(filter instanceof ProblemFilter)),
      config.getGlobalRequestFilters(),
    ],
  ]
    .flat()
    .some(({ length }) => length > 0);
}

const hasOwnEnhancers = ({ controller, name }: Shortcut): boolean =>
  ENHANCERS.some((key) => Reflect.hasMetadata(key, controller) || Reflect.hasMetadata(key, controller.prototype[name]));

function send(reply: FastifyReply, answer: unknown): void {
  if (!reply.sent) void reply.send(answer);
}

/** Sends what the handler returns or throws, with no promise unless the handler makes one. */
const answering =
  (handler: Handler) =>
  (request: FastifyRequest, reply: FastifyReply): void => {
    const params = request.params as Record<string, string>;
    for (const name in params) if (params[name] === '') return void reply.callNotFound();
    try {
      const answer = handler(request, reply);
      if (!isPromise(answer)) return send(reply, answer);
      answer.then((value) => send(reply, value)).catch((error) => sendError(reply, error));
    } catch (error) {
      sendError(reply, error);
    }
  };

/**
 * Nest's wrapper around a method makes a dozen promises, which doubles the cost of a sheet. A route that asks for a
 * shortcut is called without it, but only while it has no guard, pipe, interceptor or filter to run. No answer changes.
 */
export function addShortcuts(app: NestFastifyApplication): void {
  const fastify: FastifyInstance = app.getHttpAdapter().getInstance();
  fastify.addHook('onRoute', (route) => {
    const { shortcut } = (route.config ?? {}) as RouteSettings;
    if (!shortcut || hasOwnEnhancers(shortcut) || hasGlobalEnhancers(app.get(ApplicationConfig))) return;
    route.handler = answering(shortcut.handlerOn(app.get<object>(shortcut.controller)));
    route.preValidation = undefined;
  });
}
