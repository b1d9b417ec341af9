import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'pg';
import { CONNECT_TIMEOUT_MS, type PostgresServer } from './postgres-server';

const CHANNEL = 'skyhelm';
const RECONNECT_MS = 1000;

/** A payload holds under 8,000 bytes. */
const SIGNALS_A_PAYLOAD = 50;

/** A signal after a quiet spell goes at once. In a busy one they wait this long, so that few writes pay for a NOTIFY. */
const GATHER_MS = 25;

/**
 * Carries signals between instances by NOTIFY. They go in batches on a connection of their own, after the commit:
 * a NOTIFY inside a transaction would make all commits on the server take turns.
 */
export class SignalRelay {
  private readonly sender = randomUUID();
  private readonly outbox = new Set<string>();
  private client?: Client;
  private connected = false;
  private sending = false;
  private retry?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly server: PostgresServer,
    private readonly onSignal: (name: string) => void,
    private readonly onReconnect: () => void,
  ) {}

  /** Whether the signals of other instances arrive. Through a pooler they can be sent, but not heard. */
  get hears(): boolean {
    return this.connected && !this.server.behindPooler;
  }

  async connect(): Promise<void> {
    const client = (this.client = new Client({
      connectionString: this.server.url,
      keepAlive: true,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    }));
    const drop = () => void client.end();
    client.on('error', drop);
    client.on('notification', ({ payload = '' }) => {
      const [sender, ...names] = payload.split(' ');
      if (sender !== this.sender) names.forEach((name) => this.onSignal(name));
    });
    client.once('end', () => {
      this.connected = false;
      if (!this.closed) this.retry = setTimeout(() => void this.connect(), RECONNECT_MS);
    });
    try {
      await client.connect();
      if (!this.server.behindPooler) await client.query(`LISTEN ${CHANNEL}`);
      this.connected = true;
      this.onReconnect();
    } catch {
      drop();
    }
  }

  send(name: string): void {
    if (!this.connected || !this.client) return;
    this.outbox.add(name);
    if (!this.sending) void this.flush(this.client);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.retry);
    await this.client?.end();
  }

  private async flush(client: Client): Promise<void> {
    this.sending = true;
    while (this.outbox.size > 0) {
      const names = [...this.outbox].slice(0, SIGNALS_A_PAYLOAD);
      for (const name of names) this.outbox.delete(name);
      // A lost signal only delays its listeners until they poll.
      await client.query('SELECT pg_notify($1, $2)', [CHANNEL, [this.sender, ...names].join(' ')]).catch(() => {});
      if (names.length < SIGNALS_A_PAYLOAD) await sleep(GATHER_MS);
    }
    this.sending = false;
  }
}
