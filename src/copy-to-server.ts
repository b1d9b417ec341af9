import 'reflect-metadata';
import { existsSync } from 'node:fs';
import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../migrations';
import type { Config } from './platform/config/config';
import { StartupError } from './platform/config/startup-error';
import { copyTables } from './platform/database/copy-tables';
import { DataFolder } from './platform/database/embedded/data-folder';
import { EmbeddedPostgres } from './platform/database/embedded/embedded-postgres';
import { migrate } from './platform/database/migrate';
import { reasonOf } from './platform/database/outage';
import { type PostgresOptions, reachServer } from './platform/database/postgres-server';

async function using<T>(options: PostgresOptions, work: (source: DataSource) => Promise<T>): Promise<T> {
  await migrate(options, MIGRATIONS);
  const source = await new DataSource({ type: 'postgres', ...options }).initialize();
  return work(source).finally(() => source.destroy());
}

/** Copies DATA_DIR into the empty database at DATABASE_URL, with its ids and keys. Gives what to tell the user. */
export async function copyToServer({ dataDir, databaseUrl }: Config): Promise<string> {
  if (!databaseUrl) throw new StartupError('Set DATABASE_URL to the database to copy into.');
  if (!existsSync(new DataFolder(dataDir).cluster)) throw new StartupError(`DATA_DIR ${dataDir} holds no data.`);
  const embedded = await EmbeddedPostgres.start(
    dataDir,
    MIGRATIONS.map(({ name }) => name),
  );
  try {
    const { options } = await reachServer(databaseUrl);
    const counts = await using(embedded.options, (source) => using(options, (target) => copyTables(source, target)));
    const lines = Object.entries(counts).map(([table, count]) => `  ${table}: ${count}`);
    return [`Copied from ${dataDir}:`, ...lines].join('\n');
  } catch (error) {
    throw error instanceof StartupError
      ? error
      : new StartupError(`The copy to DATABASE_URL failed: ${reasonOf(error)}`);
  } finally {
    await embedded.stop();
  }
}
