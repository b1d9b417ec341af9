import type { Caller } from '../../platform/http/caller';
import type { Catalog } from '../../rules/core';

/** A request about a campaign, the same from REST and from GraphQL. */
export interface KeyedCall<Id extends string = 'campaignId', Body = unknown, Query = unknown> {
  /** The name of the handler, which is the same in both. */
  operation: string;
  caller: Caller;
  /** The path's parameters, or the arguments that stand for them. */
  ids: Record<Id, string>;
  body: Body;
  query: Query;
  ifMatch?: string;
  idempotencyKey?: string;
  /** In GraphQL, where the ids inside an object of the answer lead. */
  catalogs?: Map<object, Catalog>;
}
