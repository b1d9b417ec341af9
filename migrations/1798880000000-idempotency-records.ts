import type { MigrationInterface, QueryRunner } from 'typeorm';

export class IdempotencyRecords1798880000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE first_answers RENAME TO idempotency_records;
      ALTER TABLE idempotency_records RENAME request_hash TO request_fingerprint;
      ALTER INDEX first_answers_pkey RENAME TO idempotency_records_pkey;
      ALTER INDEX first_answers_by_campaign RENAME TO idempotency_records_by_campaign;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER INDEX idempotency_records_by_campaign RENAME TO first_answers_by_campaign;
      ALTER INDEX idempotency_records_pkey RENAME TO first_answers_pkey;
      ALTER TABLE idempotency_records RENAME request_fingerprint TO request_hash;
      ALTER TABLE idempotency_records RENAME TO first_answers;
    `);
  }
}
