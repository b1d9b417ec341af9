import { IncomingMessage } from 'node:http';

/**
 * Once anything listens for upgrades, Node hands it every request with an Upgrade header. Some clients, Java's among
 * them, offer h2c on ordinary requests, so only a WebSocket to /graphql counts as an upgrade here.
 */
export class IncomingRequest extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return (
      this.offersUpgrade && /^\/graphql\/?(\?|$)/.test(this.url ?? '') && /websocket/i.test(this.headers.upgrade ?? '')
    );
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}
