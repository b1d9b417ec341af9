import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { WebSocket, WebSocketServer } from 'ws';
import { Problem } from '../../rules/core';
import { refuseSocket } from '../http/refuse-socket';
import type { RateLimits } from '../rate-limit/rate-limits.service';

const MOST_SOCKETS = 5000;
export const MOST_SOCKETS_OF_A_CLIENT = 100;

const TRY_AGAIN_LATER = 1013;

/** Lets WebSockets in, and holds them and their messages to the rate limit. */
export class SocketLimiter {
  private readonly held = new Map<string, number>();

  constructor(
    private readonly sockets: WebSocketServer,
    private readonly limits: RateLimits,
  ) {}

  admit(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const client = this.limits.limitedClient(request);
    const refusal = this.limits.count(client) ?? this.lackOfRoom(client);
    if (refusal) return refuseSocket(socket, refusal);
    this.sockets.handleUpgrade(request, socket, head, (webSocket) => {
      this.sockets.emit('connection', webSocket, request);
      // A bad frame is the client's fault, and ws closes the socket itself. graphql-ws would print it as our bug.
      webSocket.removeAllListeners('error').on('error', () => undefined);
      if (client !== undefined) this.watch(webSocket, client);
    });
  }

  private lackOfRoom(client: string | undefined): Problem | undefined {
    const later = { retryAfterSeconds: 10 };
    if (client !== undefined && (this.held.get(client) ?? 0) >= MOST_SOCKETS_OF_A_CLIENT) {
      return new Problem('rate-limited', `One client may hold at most ${MOST_SOCKETS_OF_A_CLIENT} WebSockets.`, later);
    }
    if (this.sockets.clients.size < MOST_SOCKETS) return undefined;
    return new Problem('unavailable', `This server holds its limit of ${MOST_SOCKETS} WebSockets.`, later);
  }

  private watch(webSocket: WebSocket, client: string): void {
    const count = () => {
      const refusal = this.limits.count(client);
      // A client may go on sending after it is told to close.
      if (refusal) webSocket.removeAllListeners('message').close(TRY_AGAIN_LATER, refusal.message);
    };
    this.hold(client, 1);
    webSocket.on('message', count).on('ping', count);
    webSocket.once('close', () => this.hold(client, -1));
  }

  private hold(client: string, change: number): void {
    const count = (this.held.get(client) ?? 0) + change;
    if (count > 0) this.held.set(client, count);
    else this.held.delete(client);
  }
}
