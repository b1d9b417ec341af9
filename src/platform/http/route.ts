import { HttpCode, Req, RequestMapping, RequestMethod, Res } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { invalidRequest, type ProblemCode } from '../../rules/core/problem';
import { defineShape, type Field, type Shape } from '../../rules/core/shapes/shape';
import { keyMissing } from '../errors/key-missing';
import { checkShape } from '../validation';
import { isSafeText, UNSAFE_TEXT } from '../validation/safe-values';

import { bytesOf, jsonOf } from './body';
import { type Caller, HttpCaller } from './caller';
import { checkParameters, parametersOf } from './query';
import type { ControllerMethod } from './shortcuts';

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
  /** Whether it takes `Authorization: Bearer`. The service checks the key itself. */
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
}

export interface DeclaredRoute extends RouteSpec {
  method: Method;
  path: string;
  status: number;
  /** The handler's name, which is the operation's id and so must be unique in the API. */
  name: string;
}

/** What a handler is given, already checked. */
export interface Call<Param extends string = never, Body = unknown, Query = unknown> {
  params: Record<Param, string>;
  body: Body;
  query: Query;
  caller: Caller;
  request: FastifyRequest;
  reply: FastifyReply;
}

export const DECLARED_ROUTES: DeclaredRoute[] = [];

const NOTHING = defineShape([]);

function paramsOf(request: FastifyRequest): Record<string, string> {
  const params = request.params as Record<string, string>;
  for (const name in params) {
    if (!isSafeText(params[name] ?? '')) throw invalidRequest(`The URL ${UNSAFE_TEXT}.`, '');
  }
  return params;
}

function queryOf(request: FastifyRequest, { query, unchecked }: RouteSpec): unknown {
  if (unchecked === 'query' || (!query && !request.url.includes('?'))) return request.query;
  return checkParameters(query ?? NOTHING, parametersOf(request.query));
}

function bodyOf(request: FastifyRequest, { body, file, unchecked }: RouteSpec): unknown {
  if (file) return bytesOf(request);
  if (!body && request.body === undefined) return undefined;
  return unchecked === 'body' ? jsonOf(request) : checkShape(body ?? NOTHING, jsonOf(request));
}

/** Declares a route, such as `'POST /v1/campaigns/:campaignId/ships'`. The method takes a `Call` and returns the answer. */
export function Route(address: `${Method} /${string}`, spec: RouteSpec) {
  const [method, path] = address.split(' ') as [Method, string];
  const status = spec.status ?? (spec.answer || spec.produces ? 200 : 204);
  return (target: object, name: string, descriptor: PropertyDescriptor): void => {
    const handler: (call: Call<string>) => unknown = descriptor.value;
    descriptor.value = function (this: object, request: FastifyRequest, reply: FastifyReply) {
      // Said before any fault in the body, since no body would do.
      if (spec.key === 'required' && request.headers.authorization === undefined) throw keyMissing();
      const params = paramsOf(request);
      const query = queryOf(request, spec);
      const body = bodyOf(request, spec);
      return handler.call(this, { params, query, body, caller: new HttpCaller(request, reply), request, reply });
    };
    Req()(target, name, 0);
    Res({ passthrough: true })(target, name, 1);
    RequestMapping({ method: RequestMethod[method], path })(target, name, descriptor);
    HttpCode(status)(target, name, descriptor);
    const calls: ControllerMethod = { controller: target.constructor, method: descriptor.value, status };
    RouteConfig({ bodyLimit: spec.file?.maxBytes, calls })(target, name, descriptor);
    DECLARED_ROUTES.push({ ...spec, method, path, status, name });
  };
}
