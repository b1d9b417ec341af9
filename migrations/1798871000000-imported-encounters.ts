import type { MigrationInterface, QueryRunner } from 'typeorm';

export class ImportedEncounters1798871000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE encounter_setups ADD imported boolean NOT NULL DEFAULT false');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE encounter_setups DROP imported');
  }
}
