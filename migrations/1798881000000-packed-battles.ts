import { brotliCompressSync, constants } from 'node:zlib';
import type { MigrationInterface, QueryRunner } from 'typeorm';

const EVENTS_A_PAGE = 1000;

const pack = (json: string) => brotliCompressSync(json, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });

const PAGES = `
  SELECT min(id) AS first, max(id) AS last, '[' || string_agg(event::text, ',' ORDER BY id) || ']' AS events
  FROM encounter_events WHERE encounter_id = $1 GROUP BY (id - 1) / ${EVENTS_A_PAGE}`;

async function packBattle(runner: QueryRunner, id: string, finished: boolean): Promise<void> {
  const rowsOf = <Row>(sql: string) => runner.manager.query<Row[]>(sql, [id]);
  let bytesSaved = 0;
  for (const { first, last, events } of await rowsOf<{ first: number; last: number; events: string }>(PAGES)) {
    const packed = pack(events);
    bytesSaved += Buffer.byteLength(events) - 1 - packed.length;
    await runner.query('INSERT INTO encounter_event_pages VALUES ($1, $2, $3, $4)', [id, first, last, packed]);
  }
  await runner.query('UPDATE encounters SET bytes = bytes - $2 WHERE id = $1', [id, bytesSaved]);

  type Snapshot = { version: number; previous: number | null; snapshot: string; bytes: number };
  for (const old of await rowsOf<Snapshot>('SELECT * FROM old_snapshots WHERE encounter_id = $1')) {
    bytesSaved += old.bytes;
    if (finished) continue;
    const packed = pack(old.snapshot);
    bytesSaved -= packed.length;
    await runner.query('INSERT INTO encounter_snapshots VALUES ($1, $2, $3, $4)', [
      id,
      old.version,
      old.previous,
      packed,
    ]);
  }
  await runner.query(
    'UPDATE campaigns SET stored_bytes = stored_bytes - $2 WHERE id = (SELECT campaign_id FROM encounters WHERE id = $1)',
    [id, bytesSaved],
  );
}

/** Events and snapshots are compressed, and a finished battle keeps no snapshot. Campaigns get the room back. */
export class PackedBattles1798881000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE encounters ADD setup_version integer NOT NULL DEFAULT 1;
      ALTER TABLE encounter_snapshots RENAME TO old_snapshots;
      ALTER INDEX encounter_snapshots_pkey RENAME TO old_snapshots_pkey;

      CREATE TABLE encounter_snapshots (
        encounter_id uuid NOT NULL REFERENCES encounters ON DELETE CASCADE,
        version integer NOT NULL,
        previous integer,
        snapshot bytea NOT NULL,
        PRIMARY KEY (encounter_id, version)
      );

      CREATE TABLE encounter_event_pages (
        encounter_id uuid NOT NULL REFERENCES encounters ON DELETE CASCADE,
        first_id integer NOT NULL,
        last_id integer NOT NULL,
        events bytea NOT NULL,
        PRIMARY KEY (encounter_id, last_id)
      );

      -- Postgres need not try to compress them again.
      ALTER TABLE encounter_snapshots ALTER snapshot SET STORAGE EXTERNAL;
      ALTER TABLE encounter_event_pages ALTER events SET STORAGE EXTERNAL;
    `);
    const battles = await runner.manager.query<{ id: string; finished: boolean }[]>(
      'SELECT id, finished FROM encounters',
    );
    for (const { id, finished } of battles) await packBattle(runner, id, finished);
    await runner.query('DROP TABLE old_snapshots, encounter_events');
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Finished battles have lost their snapshots. Restore a backup instead.'));
  }
}
