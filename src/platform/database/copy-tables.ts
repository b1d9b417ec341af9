import type { DataSource, EntityManager } from 'typeorm';
import { StartupError } from '../config/startup-error';

const ROWS_AT_ONCE = 200;

/** In the order of their creation, which puts each table after those that it refers to. */
const TABLES = `
  SELECT oid::regclass::text AS name FROM pg_class
  WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND relname <> 'migrations' ORDER BY oid`;

const COUNTERS = `SELECT quote_ident(attname) AS name, pg_get_serial_sequence($1::text, attname) AS sequence
  FROM pg_attribute WHERE attrelid = $1::text::regclass AND attidentity <> ''`;

/** Rows travel in Postgres's own text form, so that no type is changed on the way. */
async function copyTable(from: EntityManager, to: EntityManager, table: string): Promise<number> {
  let count = 0;
  await from.query(`DECLARE copied NO SCROLL CURSOR FOR SELECT (t.*)::text AS text FROM ${table} t`);
  for (;;) {
    const rows = await from.query<{ text: string }[]>(`FETCH ${ROWS_AT_ONCE} FROM copied`);
    if (rows.length === 0) break;
    const insert = `INSERT INTO ${table} OVERRIDING SYSTEM VALUE SELECT * FROM unnest($1::${table}[])`;
    await to.query(insert, [rows.map(({ text }) => text)]);
    count += rows.length;
  }
  await from.query('CLOSE copied');
  for (const { name, sequence } of await to.query<{ name: string; sequence: string }[]>(COUNTERS, [table])) {
    await to.query(`SELECT setval($1, max(${name})) FROM ${table}`, [sequence]);
  }
  return count;
}

/** Copies every row, or none, between databases with the same migrations. Gives the count of each table. */
export function copyTables(source: DataSource, target: DataSource): Promise<Record<string, number>> {
  return source.transaction((from) =>
    target.transaction(async (to) => {
      const counts: Record<string, number> = {};
      for (const { name } of await from.query<{ name: string }[]>(TABLES)) {
        await to.query(`LOCK ${name} IN EXCLUSIVE MODE`);
        if ((await to.query<unknown[]>(`SELECT FROM ${name} LIMIT 1`)).length > 0) {
          throw new StartupError(`The database in DATABASE_URL already holds ${name}. Nothing was copied.`);
        }
        counts[name] = await copyTable(from, to, name);
      }
      return counts;
    }),
  );
}
