import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Encounters1798870000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE encounters (
        id uuid PRIMARY KEY,
        seq bigint GENERATED ALWAYS AS IDENTITY,
        campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        name text,
        ruleset text NOT NULL,
        version integer NOT NULL,
        commands integer NOT NULL,
        last_event_id integer NOT NULL,
        finished boolean NOT NULL,
        dice json NOT NULL,
        state json NOT NULL,
        bytes integer NOT NULL,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX encounters_in_order ON encounters (campaign_id, seq);

      CREATE TABLE encounter_setups (
        encounter_id uuid PRIMARY KEY REFERENCES encounters ON DELETE CASCADE,
        setup json NOT NULL,
        house_rules json NOT NULL,
        homebrew json NOT NULL
      );

      CREATE TABLE encounter_snapshots (
        encounter_id uuid NOT NULL REFERENCES encounters ON DELETE CASCADE,
        version integer NOT NULL,
        previous integer,
        snapshot json NOT NULL,
        bytes integer NOT NULL,
        PRIMARY KEY (encounter_id, version)
      );

      CREATE TABLE encounter_events (
        encounter_id uuid NOT NULL REFERENCES encounters ON DELETE CASCADE,
        id integer NOT NULL,
        event json NOT NULL,
        PRIMARY KEY (encounter_id, id)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE encounter_events, encounter_snapshots, encounter_setups, encounters');
  }
}
