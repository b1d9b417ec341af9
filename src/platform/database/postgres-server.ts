import { Client, DatabaseError } from 'pg';
import type { DataSourceOptions } from 'typeorm';
import { StartupError } from '../config/startup-error';
import { isTlsFailure } from './outage';

/** How to reach a Postgres, embedded or not. */
export type PostgresOptions = Omit<Extract<DataSourceOptions, { type: 'postgres' }>, 'type'>;

export interface PostgresServer {
  /** DATABASE_URL with the `sslmode` that the server accepted. */
  url: string;
  /** A pooler may give each transaction another session, so neither LISTEN nor a prepared statement lasts. */
  behindPooler: boolean;
  options: PostgresOptions;
}

export const CONNECT_TIMEOUT_MS = 5000;

/** What libpq tries for each `sslmode`, in order. `pg` makes only one try. */
const TRIES = new Map([
  ['disable', ['disable']],
  ['allow', ['disable', 'require']],
  ['prefer', ['require', 'disable']],
  ['require', ['require']],
  ['no-verify', ['require']],
  ['verify-ca', ['verify-ca']],
  ['verify-full', ['verify-full']],
]);

function urlsToTry(url: string): string[] {
  const given = new URLSearchParams(url.split('?')[1]);
  const namesTls = [...given.keys()].some((name) => name.startsWith('ssl'));
  const mode = given.get('sslmode') ?? process.env.PGSSLMODE ?? (namesTls ? 'verify-full' : 'prefer');
  const tries = TRIES.get(['0', 'false'].includes(given.get('ssl') ?? '') ? 'disable' : mode);
  if (!tries) throw new StartupError(`The sslmode of DATABASE_URL must be one of ${[...TRIES.keys()].join(', ')}.`);
  // Of two parameters with one name, the last counts.
  const base = `${url}${url.includes('?') ? '&' : '?'}uselibpqcompat=true`;
  if (given.get('sslrootcert') === 'system') return [`${base}&sslrootcert=&sslmode=verify-full`];
  return tries.map((sslmode) => `${base}&sslmode=${sslmode}`);
}

async function tryUrl(url: string): Promise<PostgresServer> {
  const timeouts = { connectionTimeoutMillis: CONNECT_TIMEOUT_MS, query_timeout: CONNECT_TIMEOUT_MS };
  const client = new Client({ connectionString: url, ...timeouts }) as Client & { processID: number };
  try {
    await client.on('error', () => {}).connect();
    const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    const extra = { connectionString: url, keepAlive: true };
    return {
      url,
      // A pooler greets its clients with a process id of its own making.
      behindPooler: rows[0]?.pid !== client.processID,
      options: { applicationName: 'skyhelm', poolSize: 10, connectTimeoutMS: CONNECT_TIMEOUT_MS, extra },
    };
  } finally {
    void client.end();
  }
}

/** Connects once, as `psql` would with this URL, to learn how all later connections must be made. */
export async function reachServer(databaseUrl: string): Promise<PostgresServer> {
  const [first = databaseUrl, second] = urlsToTry(databaseUrl);
  return tryUrl(first).catch((error: unknown) => {
    if (second && (error instanceof DatabaseError || isTlsFailure(error))) return tryUrl(second);
    throw error;
  });
}
