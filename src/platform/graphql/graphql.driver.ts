import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Inject, Injectable, Logger } from '@nestjs/common';
import { AbstractGraphQLDriver, type GqlModuleOptions } from '@nestjs/graphql';
import type { FastifyInstance } from 'fastify';
import { RateLimits } from '../rate-limit/rate-limits.service';
import type { Endpoint } from './endpoint';
import type { PrintedCatalogs } from './references';
import type { Resolvers } from './schema';

export interface DriverOptions extends GqlModuleOptions {
  catalogs: PrintedCatalogs;
}

// eslint-disable-next-line @typescript-eslint/no-require-imports
const loadEndpoint = () => require('./endpoint') as typeof import('./endpoint');

/** Nest finds the resolvers. The schema and the servers are made on first use, which keeps start-up quick. */
@Injectable()
export class GraphqlDriver extends AbstractGraphQLDriver<DriverOptions> {
  @Inject(RateLimits) private readonly limits!: RateLimits;
  private resolvers: Resolvers = {};
  private catalogs: PrintedCatalogs = new Map();
  private started?: Promise<Endpoint>;

  override generateSchema(options: DriverOptions) {
    this.catalogs = options.catalogs;
    return super.generateSchema({
      ...options,
      transformResolvers: (resolvers) => {
        this.resolvers = Object.assign({}, ...[resolvers].flat());
        return resolvers;
      },
    });
  }

  private async endpoint(): Promise<Endpoint> {
    return (this.started ??= loadEndpoint().startEndpoint(this.resolvers, this.catalogs, this.limits));
  }

  async start(): Promise<void> {
    const fastify = this.httpAdapterHost.httpAdapter.getInstance<FastifyInstance>();
    fastify.route({
      method: ['GET', 'POST'],
      url: '/graphql',
      handler: async (request, reply) => {
        const isBrowser =
          request.url === '/graphql' && request.method === 'GET' && request.headers.accept?.includes('text/html');
        return isBrowser ? reply.redirect('/graphiql') : (await this.endpoint()).http.handle(request, reply);
      },
    });
    fastify.server.on('upgrade', (request, socket, head) => this.upgrade(request, socket, head));
  }

  async stop(): Promise<void> {
    const endpoint = await this.started?.catch(() => undefined);
    // Not awaited: the HTTP server waits for the sockets to close, and not for ever. Apollo holds nothing, and goes on
    // answering the requests under way.
    endpoint?.sockets.stop().catch(() => undefined);
  }

  private upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on('error', () => socket.destroy());
    this.endpoint()
      .then(({ sockets }) => sockets.limiter.admit(request, socket, head))
      .catch((error: Error) => {
        new Logger('GraphQL').error(error);
        socket.destroy();
      });
  }
}
