import type { MigrationInterface, QueryRunner } from 'typeorm';

export class PlayerDice1798892000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query("ALTER TABLE campaigns ADD player_dice text NOT NULL DEFAULT 'own'");
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE campaigns DROP player_dice');
  }
}
