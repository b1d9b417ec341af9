import type { DataSourceOptions } from 'typeorm';

/** How to reach a Postgres, embedded or not. */
export type PostgresOptions = Omit<Extract<DataSourceOptions, { type: 'postgres' }>, 'type'>;

export const serverOptions = (url: string): PostgresOptions => ({
  applicationName: 'skyhelm',
  poolSize: 10,
  connectTimeoutMS: 5000,
  // The driver reads the URL itself, so that `sslmode` and a socket's `host` work as in other Postgres tools.
  extra: { connectionString: url, keepAlive: true },
});
