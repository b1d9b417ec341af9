import { Body, HttpCode, Param, Query, Req, RequestMapping, RequestMethod, Res } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import {
  checkShape,
  defineShape,
  type Field,
  invalidRequest,
  isSafeText,
  type ProblemCode,
  type Shape,
  UNSAFE_TEXT,
} from '../../rules/core';
import { keyMissing } from '../errors/key-missing';

import { bytesOf, JSON_TYPE, jsonOf } from './body';
import { type Caller, HttpCaller } from './caller';
import { checkParameters, parametersOf } from './query';
import { decorateParameters, replaceMethod } from './methods';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** All that validation and the OpenAPI document need to know of a route. */
export interface RouteSpec {
  summary: string;
  /** The heading that /docs puts it under. A route without one is left out of the document. */
  tag?: string;
  description?: string;
  body?: Shape;
  query?: Shape;
  /** More query parameters for the document, which the handler reads itself. */
  moreQuery?: () => readonly Field[];
  /** The service checks this part itself, and the shape only documents it. */
  unchecked?: 'body' | 'query';
  /** The body is a file of one of these media types, and arrives as a Buffer. */
  file?: { types: readonly string[]; maxBytes: number };
  answer?: Shape;
  /** Media types of the answer besides the JSON of `answer`. The handler sets the one that it sends. */
  produces?: readonly string[];
  /** 200 by default, or 204 for a route with neither `answer` nor `produces`. */
  status?: number;
  /** Another status that the handler may set, with the same answer. */
  otherStatus?: number;
  /** Codes besides those that follow from the path, the body and `key`. */
  problems?: readonly ProblemCode[];
  /** Whether it takes `Authorization: Bearer`. */
  key?: 'required' | 'optional';
  /** Request headers that it reads, each with what it does. */
  headers?: Record<string, string>;
  /** The values of those path parameters that are closed sets. */
  choices?: Record<string, readonly string[]>;
  /** A body that works. */
  example?: object;
  /** Several bodies that work, by name. */
  examples?: Record<string, object>;
  /** It sends a `ReadyAnswer`, and so may answer 304. */
  cached?: boolean;
  /** For catalogs and calculations: see `addShortcuts`. */
  shortcut?: boolean;
}

export interface DeclaredRoute extends RouteSpec {
  method: Method;
  path: string;
  status: number;
  /** The handler's name, which is the operation's id and so must be unique in the API. */
  name: string;
}

/** What a handler is given, already checked. */
export interface Call<Name extends string = never, Sent = unknown, Asked = unknown> {
  params: Record<Name, string>;
  body: Sent;
  query: Asked;
  caller: Caller;
  request: FastifyRequest;
  reply: FastifyReply;
}

/** How to call a route's method with nothing of Nest's around it. */
export interface Shortcut {
  controller: object['constructor'];
  name: string;
  handlerOn(instance: object): (request: FastifyRequest, reply: FastifyReply) => unknown;
}

/** What a route says of itself in its Fastify config. */
export interface RouteSettings {
  bodyLimit?: number;
  /** Puts what the body means in place of its bytes, before any guard or pipe sees it. */
  parseBody?: (request: FastifyRequest) => void;
  shortcut?: Shortcut;
}

type Parts = [request: FastifyRequest, reply: FastifyReply, params: unknown, query: unknown, body: unknown];

export const DECLARED_ROUTES: DeclaredRoute[] = [];

const NOTHING = defineShape([]);

const lacksKey = ({ key }: RouteSpec, { headers }: FastifyRequest): boolean =>
  key === 'required' && headers.authorization === undefined;

function parseBody(spec: RouteSpec, request: FastifyRequest): void {
  // A missing key is said before any fault in the body, since no body would do.
  if (lacksKey(spec, request)) request.body = undefined;
  else if (spec.file) request.body = bytesOf(request);
  else if (spec.body || request.body !== undefined) request.body = jsonOf(request);
}

function checkedCall(spec: RouteSpec, ...[request, reply, given, query, body]: Parts): Call<string> {
  if (lacksKey(spec, request)) throw keyMissing();
  const params = given as Record<string, string>;
  for (const name in params) {
    if (!isSafeText(params[name] ?? '')) throw invalidRequest(`The URL ${UNSAFE_TEXT}.`, '');
  }
  const checksQuery = spec.unchecked !== 'query' && (spec.query || request.url.includes('?'));
  const checksBody = spec.unchecked !== 'body' && !spec.file && body !== undefined;
  return {
    params,
    query: checksQuery ? checkParameters(spec.query ?? NOTHING, parametersOf(query)) : query,
    body: checksBody ? checkShape(spec.body ?? NOTHING, body) : body,
    caller: new HttpCaller(request, reply),
    request,
    reply,
  };
}

/** Catalogs and workers give their answers as bytes, and an interceptor expects data. */
const asData = (answer: unknown, reply: FastifyReply): unknown =>
  Buffer.isBuffer(answer) && reply.getHeader('content-type') === JSON_TYPE ? JSON.parse(answer.toString()) : answer;

/** Declares a route, such as `'POST /v1/campaigns/:campaignId/ships'`. The method takes a `Call` and returns the answer. */
export function Route(address: `${Method} /${string}`, spec: RouteSpec) {
  const [method, path] = address.split(' ') as [Method, string];
  const status = spec.status ?? (spec.answer || spec.produces ? 200 : 204);
  return (target: object, name: string, descriptor: PropertyDescriptor): void => {
    const handler: (call: Call<string>) => unknown = descriptor.value;
    replaceMethod(descriptor, function (this: object, ...parts: Parts) {
      const answer = handler.call(this, checkedCall(spec, ...parts));
      return spec.shortcut ? Promise.resolve(answer).then((value) => asData(value, parts[1])) : answer;
    });
    const handlerOn: Shortcut['handlerOn'] = (instance) => (request, reply) => {
      parseBody(spec, request);
      const { params, query, body } = request;
      return handler.call(instance, checkedCall(spec, request, reply.code(status), params, query, body));
    };
    const settings: RouteSettings = {
      bodyLimit: spec.file?.maxBytes,
      parseBody: (request) => parseBody(spec, request),
      shortcut: spec.shortcut ? { controller: target.constructor, name, handlerOn } : undefined,
    };
    decorateParameters(target, name, [Req(), Res({ passthrough: true }), Param(), Query(), Body()]);
    RequestMapping({ method: RequestMethod[method], path })(target, name, descriptor);
    HttpCode(status)(target, name, descriptor);
    RouteConfig(settings)(target, name, descriptor);
    DECLARED_ROUTES.push({ ...spec, method, path, status, name });
  };
}
