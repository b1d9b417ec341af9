import { assertValidSchema } from 'graphql';
import type { RateLimits } from '../rate-limit/rate-limits.service';
import { startApollo } from './apollo';
import type { PrintedCatalogs } from './references';
import { buildSchema, type Resolvers } from './schema';
import { startSubscriptions } from './subscriptions';

export type Endpoint = Awaited<ReturnType<typeof startEndpoint>>;

/** All that answers at /graphql. */
export async function startEndpoint(resolvers: Resolvers, printed: PrintedCatalogs, limits: RateLimits) {
  const schema = buildSchema(resolvers, printed);
  assertValidSchema(schema);
  return { schema, http: await startApollo(schema), sockets: startSubscriptions(schema, limits) };
}
