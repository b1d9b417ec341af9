import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A Postgres before 14, or one built without lz4, keeps its default. */
const compressWith = (method: string) => `
  DO $$ BEGIN
    EXECUTE 'ALTER TABLE encounter_snapshots ALTER snapshot SET COMPRESSION ${method}';
    EXECUTE 'ALTER TABLE encounters ALTER state SET COMPRESSION ${method}';
  EXCEPTION WHEN feature_not_supported OR syntax_error THEN NULL;
  END $$`;

/** Each move writes a snapshot and a state. Postgres need not parse text, and lz4 packs it several times as fast. */
export class QuickSnapshots1798873000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE encounter_snapshots ALTER snapshot TYPE text');
    await runner.query(compressWith('lz4'));
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE encounter_snapshots ALTER snapshot TYPE json USING snapshot::json');
    await runner.query(compressWith('default'));
  }
}
