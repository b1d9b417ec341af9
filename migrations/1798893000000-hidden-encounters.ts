import type { MigrationInterface, QueryRunner } from 'typeorm';

export class HiddenEncounters1798893000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE encounters ADD hidden boolean NOT NULL DEFAULT false');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE encounters DROP hidden');
  }
}
