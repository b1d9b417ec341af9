import type { ApolloServerPlugin } from '@apollo/server';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';

const PLAIN_JSON = 'application/json; charset=utf-8';
const MEDIA_TYPES = [PLAIN_JSON, 'application/graphql-response+json; charset=utf-8'];

const chosen = new LRUCache<string, string>({
  max: 100,
  memoMethod: (accept) => new Negotiator({ headers: { accept } }).mediaType(MEDIA_TYPES) ?? '',
});

/** The type that Apollo answers this Accept header with. Empty where the client takes neither. */
export const mediaTypeFor = (accept: string | undefined): string => chosen.memo(accept || '*/*');

/**
 * Apollo answers a query that cannot run with a 400. Under plain JSON a client cannot tell that from a proxy's error,
 * so GraphQL over HTTP asks for a 200 there. A request with no query at all stays a 400.
 */
export const okUnderPlainJson: ApolloServerPlugin = {
  requestDidStart: async () => ({
    async willSendResponse({ request, response: { http } }) {
      const isPlain = mediaTypeFor(request.http?.headers.get('accept')) === PLAIN_JSON;
      if (isPlain && request.query && http.status === 400) http.status = 200;
    },
  }),
};
