import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Other programs' metadata, a count that saves counting at each new ship, and imports that are under way. */
export class RecordDetails1798882000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE campaigns ADD metadata json, ADD ship_count integer NOT NULL DEFAULT 0;
      ALTER TABLE ships ADD metadata json;
      ALTER TABLE encounters ADD metadata json;
      UPDATE campaigns SET ship_count = (SELECT count(*) FROM ships WHERE campaign_id = campaigns.id);

      CREATE TABLE unfinished_imports (
        campaign_id uuid PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
        began_at timestamptz NOT NULL DEFAULT now()
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE unfinished_imports;
      ALTER TABLE encounters DROP metadata;
      ALTER TABLE ships DROP metadata;
      ALTER TABLE campaigns DROP metadata, DROP ship_count;
    `);
  }
}
