import 'reflect-metadata';
import { existsSync } from 'node:fs';
import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../migrations';
import { UNFINISHED } from './analysis/jobs/job-store.service';
import type { Config } from './platform/config/config';
import { StartupError } from './platform/config/startup-error';
import { copyTables } from './platform/database/copy-tables';
import { DataFolder } from './platform/database/embedded/data-folder';
import { EmbeddedPostgres } from './platform/database/embedded/embedded-postgres';
import { migrate } from './platform/database/migrate';
import { reasonOf } from './platform/database/outage';
import { type PostgresOptions, serverOptions } from './platform/database/postgres-options';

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
    const counts = await using(embedded.options, async (source) => {
      // Their place in the queue is pg-boss's own data, which is not copied.
      if ((await source.query<unknown[]>(`SELECT FROM jobs WHERE ${UNFINISHED}`)).length > 0) {
        throw new StartupError('DATA_DIR has unfinished jobs. Let them finish, or cancel them, and try again.');
      }
      return using(serverOptions(databaseUrl), (target) => copyTables(source, target));
    });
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
