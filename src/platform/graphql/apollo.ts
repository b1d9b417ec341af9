import { ApolloServer, type ApolloServerOptions } from '@apollo/server';
import * as disabled from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import { Logger } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { DocumentNode, GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import { extended } from '../../rules/core/objects';
import { invalidRequest } from '../../rules/core/problem';
import { bytesOf, jsonOf } from '../http/body';
import { HttpCaller } from '../http/caller';
import { formatError } from './errors';
import { Executor } from './executor';
import { MOST_TOKENS } from './limits';
import { okUnderPlainJson } from './media-types';
import type { GraphqlContext } from './operation';
import { answerOf, plainRequest } from './shortcut';

interface HttpContext extends GraphqlContext {
  bytes: number;
}

type Options = ApolloServerOptions<HttpContext>;

/** Apollo takes an executor of our own only in the guise of a gateway. */
function gatewayFor(schema: GraphQLSchema, executor: Executor): NonNullable<Options['gateway']> {
  return {
    onSchemaLoadOrUpdate(announce) {
      announce({ apiSchema: schema, coreSupergraphSdl: '' });
      return () => undefined;
    },
    load: async () => ({
      executor: ({ source, document, request: { operationName, variables }, context }) =>
        executor.run({
          source,
          document,
          operationName,
          variables,
          bytes: context.bytes,
          context: context as HttpContext,
        }),
    }),
    stop: async () => undefined,
  };
}

/** Apollo's own store measures each document by serialising it, and keeps 30 MB of them. */
function documentStore(): Options['documentStore'] {
  const sizeCalculation = (document: DocumentNode) => (document.loc?.end ?? 0) + 1;
  const documents = new LRUCache<string, DocumentNode>({ max: 200, maxSize: 500_000, sizeCalculation });
  return {
    get: async (key) => documents.get(key),
    set: async (key, document) => void documents.set(key, document),
    delete: async (key) => documents.delete(key),
  };
}

const contextOf = (request: FastifyRequest, reply: FastifyReply): GraphqlContext => ({
  req: request,
  caller: new HttpCaller(request, reply),
  catalogs: new Map(),
});

function apolloServer(schema: GraphQLSchema, executor: Executor): ApolloServer<HttpContext> {
  const logger = new Logger('GraphQL');
  return new ApolloServer<HttpContext>({
    gateway: gatewayFor(schema, executor),
    documentStore: documentStore(),
    parseOptions: { maxTokens: MOST_TOKENS },
    // The executor validates, with the limits first.
    dangerouslyDisableValidation: true,
    // Keys travel in a header, never in a cookie, so another site's request carries none.
    csrfPrevention: false,
    persistedQueries: false,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    formatError,
    stringifyResult: JSON.stringify,
    logger: {
      debug: (m) => logger.debug(m),
      info: (m) => logger.log(m),
      warn: (m) => logger.warn(m),
      error: (m) => logger.error(m),
    },
    plugins: [
      okUnderPlainJson,
      disabled.ApolloServerPluginCacheControlDisabled(),
      disabled.ApolloServerPluginInlineTraceDisabled(),
      disabled.ApolloServerPluginLandingPageDisabled(),
      disabled.ApolloServerPluginSchemaReportingDisabled(),
      disabled.ApolloServerPluginUsageReportingDisabled(),
    ],
  });
}

/** GraphQL over HTTP. */
export async function startApollo(schema: GraphQLSchema) {
  const executor = new Executor(schema);
  const server = apolloServer(schema, executor);
  await server.start();
  const sizes = new WeakMap<FastifyRequest, number>();
  const handler = fastifyApolloHandler(server, {
    context: async (request, reply) => extended(contextOf(request, reply), { bytes: sizes.get(request) ?? 0 }),
  });
  return {
    /** Apollo's pipeline costs more than most queries, so one that it has passed before goes around it. */
    async handle(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
      // The handler builds a URL from these.
      if (!URL.canParse(`${request.protocol}://${request.hostname}`))
        throw invalidRequest('The Host header is not valid.', '');
      const bytes = bytesOf(request).length;
      request.body = jsonOf(request);
      const plain = plainRequest(request);
      const result = plain && (await executor.rerun(extended(plain, { bytes, context: contextOf(request, reply) })));
      if (result) return answerOf(reply, result);
      sizes.set(request, bytes);
      return handler.call(request.server, request, reply);
    },
  };
}
