import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A Postgres before 14, or one built without lz4, keeps its default. Rows that are already stored stay as they are. */
const compressWith = (method: string) => `
  DO $$ BEGIN
    EXECUTE 'ALTER TABLE encounter_snapshots ALTER snapshot SET COMPRESSION ${method}';
    EXECUTE 'ALTER TABLE encounters ALTER state SET COMPRESSION ${method}';
  EXCEPTION WHEN feature_not_supported OR syntax_error THEN NULL;
  END $$`;

/** Each move writes these two columns, and lz4 packs them several times as fast. */
export class QuickCompression1798873000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(compressWith('lz4'));
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(compressWith('default'));
  }
}
