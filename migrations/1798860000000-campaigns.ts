import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Documents are `json`, not `jsonb`: nothing queries inside them, and it keeps the order of their fields. */
export class Campaigns1798860000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE campaigns (
        id uuid PRIMARY KEY,
        name text NOT NULL,
        ruleset text NOT NULL,
        house_rules json NOT NULL,
        version integer NOT NULL,
        homebrew_version integer NOT NULL,
        stored_bytes integer NOT NULL,
        created_at timestamptz NOT NULL
      );

      CREATE TABLE keys (
        id uuid PRIMARY KEY,
        seq bigint GENERATED ALWAYS AS IDENTITY,
        campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        hash text NOT NULL UNIQUE,
        role text NOT NULL,
        name text,
        ships text[] NOT NULL,
        characters text[] NOT NULL,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX keys_in_order ON keys (campaign_id, seq);

      CREATE TABLE ships (
        id uuid PRIMARY KEY,
        seq bigint GENERATED ALWAYS AS IDENTITY,
        campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        name text NOT NULL,
        spec json NOT NULL,
        day double precision NOT NULL,
        balance_gp double precision NOT NULL,
        held_by uuid,
        version integer NOT NULL,
        bytes integer NOT NULL,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX ships_in_order ON ships (campaign_id, seq);

      CREATE TABLE homebrew (
        campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        kind text NOT NULL,
        id text NOT NULL,
        seq bigint GENERATED ALWAYS AS IDENTITY,
        entry json NOT NULL,
        version integer NOT NULL,
        bytes integer NOT NULL,
        PRIMARY KEY (campaign_id, kind, id)
      );

      CREATE TABLE first_answers (
        key_id text NOT NULL,
        idempotency_key text NOT NULL,
        campaign_id uuid REFERENCES campaigns ON DELETE CASCADE,
        request_hash text NOT NULL,
        answer json,
        expires_at timestamptz NOT NULL,
        PRIMARY KEY (key_id, idempotency_key)
      );
      CREATE INDEX first_answers_by_campaign ON first_answers (campaign_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE first_answers, homebrew, ships, keys, campaigns');
  }
}
