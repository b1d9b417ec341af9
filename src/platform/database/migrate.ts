import { DataSource, MigrationExecutor, type MigrationInterface } from 'typeorm';
import { StartupError } from '../config/startup-error';
import type { PostgresOptions } from './postgres-server';

export type Migration = new () => MigrationInterface;

/** "SKYH" in ASCII. */
const MIGRATION_LOCK = 0x534b5948;

export function refuseNewerSchema(where: string, applied: readonly string[], known: readonly string[]): void {
  const unknown = applied.filter((name) => !known.includes(name));
  if (unknown.length === 0) return;
  throw new StartupError(
    `${where} was written by a newer version of Skyhelm (it has ${unknown.join(', ')}). ` +
      'Nothing was changed. Upgrade Skyhelm to open it.',
  );
}

/** Applies all pending migrations or none. Instances that start together take turns. */
export async function migrate(options: PostgresOptions, migrations: readonly Migration[]): Promise<void> {
  const source = await new DataSource({ type: 'postgres', ...options, migrations: [...migrations] }).initialize();
  try {
    await source.transaction(async (manager) => {
      await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
      const executor = new MigrationExecutor(source, manager.queryRunner);
      const names = (list: readonly { name: string }[]) => list.map(({ name }) => name);
      refuseNewerSchema('The database', names(await executor.getExecutedMigrations()), names(migrations));
      await executor.executePendingMigrations();
    });
  } finally {
    await source.destroy();
  }
}
