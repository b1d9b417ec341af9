import { ApolloServer, type ApolloServerOptions } from '@apollo/server';
import * as disabled from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import { Logger } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { GraphQLSchema } from 'graphql';
import { extended, invalidRequest } from '../../rules/core';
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
      executor: ({ source, request: { operationName, variables }, context }) =>
        executor.run({
          source,
          operationName,
          variables,
          bytes: context.bytes,
          context: context as HttpContext,
        }),
    }),
    stop: async () => undefined,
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
    // The executor keeps the documents.
    documentStore: null,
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
    /** Apollo's pipeline costs more than most queries, so it gets only GETs, and the requests that cannot run. */
    async handle(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
      // The handler builds a URL from these.
      if (!URL.canParse(`${request.protocol}://${request.hostname}`))
        throw invalidRequest('The Host header is not valid.', '');
      const bytes = bytesOf(request).length;
      request.body = jsonOf(request);
      const plain = plainRequest(request);
      const result = plain && (await executor.run(extended(plain, { bytes, context: contextOf(request, reply) })));
      if (result?.data !== undefined) return answerOf(reply, result);
      sizes.set(request, bytes);
      return handler.call(request.server, request, reply);
    },
  };
}
