import type { FastifyReply } from 'fastify';
import { replaceMethod } from '../../platform/http/methods';
import { type Call, type Method, Route, type RouteSpec } from '../../platform/http/route';
import type { ProblemCode } from '../../rules/core';
import { type RequiredRole, RequiresRole } from '../access/role.guard';
import type { KeyedCall } from './keyed-call';
import { etagOf } from './versions';

/** What a controller method is given. */
export type RestCall<Id extends string = 'campaignId', Body = unknown, Query = unknown> = KeyedCall<Id, Body, Query> & {
  reply: FastifyReply;
};

interface CampaignRouteSpec extends RouteSpec {
  role: RequiredRole;
  /** The service checks `If-Match`. The default is true for PUT, PATCH and DELETE. */
  versioned?: boolean;
}

const IF_MATCH = { 'If-Match': "The record's ETag. If it has changed since, the answer is a 412." };
const IDEMPOTENCY_KEY = { 'Idempotency-Key': 'Under a key, a repeat within 24 hours gives the first answer again.' };

/** The routes that other callers may use say so in their own descriptions. */
const WHO_MAY_CALL: Partial<Record<RequiredRole, string>> = {
  viewer: 'For any key of the campaign.',
  player: 'For a player or a game master.',
  gm: 'For a game master.',
};

/**
 * Declares a route below /v1/campaigns, such as `'GET /:campaignId/ships'`. The method takes a `RestCall`.
 * An answer with a `version` gets it as its ETag.
 */
export function CampaignRoute(address: `${Method} /${string}`, spec: CampaignRouteSpec) {
  const [method, path] = address.split(' ') as [Method, string];
  const posts = method === 'POST';
  const versioned = spec.versioned ?? !(posts || method === 'GET');
  const problems: ProblemCode[] = ['unavailable', ...(spec.problems ?? [])];
  if (posts) problems.push('key-reused');
  if (versioned) problems.push('stale-version');
  const headers = { ...(posts && IDEMPOTENCY_KEY), ...(versioned && IF_MATCH), ...spec.headers };
  const route = Route(`${method} /v1/campaigns${path === '/' ? '' : path}`, {
    tag: 'Campaigns',
    key: 'required',
    ...spec,
    description: [WHO_MAY_CALL[spec.role], spec.description].filter(Boolean).join(' '),
    problems,
    headers,
  });

  return (target: object, operation: string, descriptor: PropertyDescriptor): void => {
    const handler: (call: RestCall<string>) => Promise<{ version?: number } | undefined> = descriptor.value;
    replaceMethod(descriptor, async function (this: object, { params: ids, body, query, caller, reply }: Call<string>) {
      reply.header('cache-control', 'no-store');
      const ifMatch = caller.headers['if-match'];
      const idempotencyKey = posts ? caller.headers['idempotency-key']?.toString() : undefined;
      const answer = await handler.call(this, { operation, caller, ids, body, query, ifMatch, idempotencyKey, reply });
      if (answer?.version !== undefined) reply.header('etag', etagOf(answer.version));
      return answer;
    });
    RequiresRole(spec.role)(target, operation, descriptor);
    route(target, operation, descriptor);
  };
}
