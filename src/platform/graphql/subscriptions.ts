import type { IncomingMessage } from 'node:http';
import { type ExecutionArgs, GraphQLError, type GraphQLSchema, parse } from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { useServer } from 'graphql-ws/use/ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { Budget } from '../../rules/core';
import { isDirectRequest } from '../http/direct-request';
import { MOST_BODY_BYTES } from '../http/fastify-adapter';
import { requestIdOf } from '../http/request-id';
import { CHUNK_BYTES, unsent } from '../http/unsent-answers';
import type { RateLimits } from '../rate-limit/rate-limits.service';
import { withProblem } from './errors';
import { MOST_TOKENS, validateWithinLimits } from './limits';
import type { GraphqlContext } from './operation';
import { SocketLimiter } from './socket-limiter';

const MOST_SUBSCRIPTIONS = 20;
const MOST_BACKLOG_BYTES = 4 * 1024 * 1024;

/** A browser cannot set a WebSocket's headers, so the key may come in the connection's parameters. */
function contextOf(request: IncomingMessage, parameters: Record<string, unknown> = {}): GraphqlContext {
  const given = parameters.authorization ?? parameters.Authorization;
  const headers = typeof given === 'string' ? { ...request.headers, authorization: given } : request.headers;
  const isDirect = isDirectRequest(request);
  // Subscriptions start no long work, so there is none to stop.
  const { signal } = new AbortController();
  const caller = { requestId: requestIdOf(request), headers, isDirect, budget: new Budget(), signal };
  const { method, url, socket } = request;
  return { req: { method, url, socket, headers }, caller, catalogs: new Map() };
}

function prepare(schema: GraphQLSchema, { query, operationName, variables }: SubscribePayload) {
  try {
    const document = parse(query, { maxTokens: MOST_TOKENS });
    const faults = validateWithinLimits(schema, document);
    if (faults.length > 0) return faults;
    // Queries and mutations go over HTTP, where they are measured and can be cancelled.
    if (document.definitions.some((node) => 'operation' in node && node.operation !== 'subscription')) {
      return [new GraphQLError('A WebSocket carries only subscriptions. POST queries and mutations to /graphql.')];
    }
    return { schema, document, operationName, variableValues: variables } satisfies ExecutionArgs;
  } catch (error) {
    return [new GraphQLError((error as Error).message)];
  }
}

function limitBacklog(socket: WebSocket): void {
  const size = socket.bufferedAmount;
  if (size > MOST_BACKLOG_BYTES) socket.terminate();
  else if (size > CHUNK_BYTES)
    unsent.set(socket, () => void (socket.bufferedAmount > CHUNK_BYTES && socket.terminate()), { size });
  else unsent.delete(socket);
}

/** GraphQL subscriptions over WebSocket, in the graphql-transport-ws protocol. */
export function startSubscriptions(schema: GraphQLSchema, limits: RateLimits) {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_BODY_BYTES });
  const server = useServer(
    {
      context: ({ extra, connectionParams }) => contextOf(extra.request, connectionParams),
      onSubscribe: ({ subscriptions }, _id, payload) =>
        Object.keys(subscriptions).length > MOST_SUBSCRIPTIONS
          ? [new GraphQLError(`One connection may hold at most ${MOST_SUBSCRIPTIONS} subscriptions.`)]
          : prepare(schema, payload),
      onError({ extra: { socket, request } }, _id, _payload, errors) {
        // A send that fails because the reader has gone is no bug of ours, and must not be logged as one.
        if (socket.readyState !== socket.OPEN) return undefined;
        return errors.map((error) => withProblem(error, requestIdOf(request)).toJSON());
      },
      onNext({ extra }, _id, _payload, args, { data, errors }) {
        limitBacklog(extra.socket);
        // Each message has the whole budget, and leaves nothing behind.
        const context = args.contextValue as GraphqlContext;
        context.caller = { ...context.caller, budget: new Budget() };
        context.catalogs.clear();
        return { data, errors: errors?.map((error) => withProblem(error, context.caller.requestId).toJSON()) };
      },
    },
    sockets,
  );
  return { limiter: new SocketLimiter(sockets, limits), stop: async () => server.dispose() };
}
