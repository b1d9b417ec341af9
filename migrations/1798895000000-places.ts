import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Places1798895000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE places (
        campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        id text NOT NULL,
        seq bigint GENERATED ALWAYS AS IDENTITY,
        place json NOT NULL,
        version integer NOT NULL,
        bytes integer NOT NULL,
        PRIMARY KEY (campaign_id, id)
      );
      ALTER TABLE campaigns ADD least_day double precision NOT NULL DEFAULT 0;
      ALTER TABLE keys ADD writes_log boolean NOT NULL DEFAULT false;
      ALTER TABLE log_entries ADD voids uuid;
      CREATE UNIQUE INDEX log_entries_voided_once ON log_entries (voids) WHERE voids IS NOT NULL;
      CREATE INDEX ships_by_day ON ships (campaign_id, day);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE places;
      DROP INDEX ships_by_day;
      ALTER TABLE campaigns DROP least_day;
      ALTER TABLE keys DROP writes_log;
      ALTER TABLE log_entries DROP voids;
    `);
  }
}
