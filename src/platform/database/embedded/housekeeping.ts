import type { Session } from '../session';

/** Autovacuum's own thresholds. */
const UNTIDY_TABLES = `
  SELECT relid::regclass::text AS name FROM pg_stat_all_tables
  WHERE schemaname <> 'pg_toast' AND (n_dead_tup > 50 + n_live_tup / 5 OR n_mod_since_analyze > 50 + n_live_tup / 10)`;

/** PGlite runs neither autovacuum nor a checkpointer: left alone, its tables and its write-ahead log only grow. */
export async function keepHouse(database: Pick<Session, 'sql'>): Promise<void> {
  await database.sql('SELECT pg_stat_force_next_flush()');
  for (const { name } of await database.sql<{ name: string }>(UNTIDY_TABLES)) {
    await database.sql(`VACUUM (ANALYZE) ${name}`);
  }
  await database.sql('CHECKPOINT');
}
