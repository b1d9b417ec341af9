import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Logbook1798864000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE ships ADD ledger json NOT NULL DEFAULT '{}', ADD log_bytes integer NOT NULL DEFAULT 0;

      CREATE TABLE log_entries (
        id uuid PRIMARY KEY,
        seq bigint GENERATED ALWAYS AS IDENTITY,
        campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        ship_id uuid NOT NULL REFERENCES ships ON DELETE CASCADE,
        entry json NOT NULL,
        undo json NOT NULL,
        bytes integer NOT NULL
      );
      CREATE INDEX log_entries_in_order ON log_entries (ship_id, seq);
      CREATE INDEX log_entries_by_campaign ON log_entries (campaign_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE log_entries; ALTER TABLE ships DROP ledger, DROP log_bytes');
  }
}
