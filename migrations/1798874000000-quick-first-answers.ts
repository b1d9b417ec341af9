import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A Postgres before 14, or one built without lz4, keeps its default. */
const compressWith = (method: string) => `
  DO $$ BEGIN
    EXECUTE 'ALTER TABLE first_answers ALTER answer SET COMPRESSION ${method}';
  EXCEPTION WHEN feature_not_supported OR syntax_error THEN NULL;
  END $$`;

/** Each move with an Idempotency-Key writes its answer too. Those already stored stay as they are. */
export class QuickFirstAnswers1798874000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(compressWith('lz4'));
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(compressWith('default'));
  }
}
