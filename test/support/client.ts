import { createClient } from 'graphql-ws';
import supertest from 'supertest';
import WebSocket from 'ws';

export type Client = ReturnType<typeof clientOf>;

/** Ways to call the server at `url`. */
export function clientOf(url: string) {
  const http = supertest(url);
  const bearer = (key?: string) => (key ? { authorization: `Bearer ${key}` } : {});
  return {
    url,
    /** supertest: `api.http.get('/health').expect(200)`. */
    http,

    /** The whole GraphQL answer, `{data, errors}`. */
    async graphql(query: string, variables?: object, key?: string) {
      return (await http.post('/graphql').set(bearer(key)).send({ query, variables })).body;
    },

    /** The messages of a subscription. Its socket closes when the iterator does. */
    subscribe(query: string, variables?: Record<string, unknown>, key?: string) {
      const options = { webSocketImpl: WebSocket, connectionParams: bearer(key), retryAttempts: 0 };
      return createClient({ url: `${url.replace('http', 'ws')}/graphql`, ...options }).iterate({ query, variables });
    },
  };
}
