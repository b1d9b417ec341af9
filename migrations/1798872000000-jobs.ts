import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The queue itself is in the schema `pgboss`, which pg-boss makes for the first job. */
export class Jobs1798872000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE jobs (
        id uuid PRIMARY KEY,
        seq bigint GENERATED ALWAYS AS IDENTITY,
        campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        name text NOT NULL,
        status text NOT NULL DEFAULT 'queued',
        progress double precision NOT NULL DEFAULT 0,
        result json,
        problem json,
        bytes integer NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now(),
        finished_at timestamptz,
        task json,
        turn integer NOT NULL DEFAULT 0,
        stages json NOT NULL DEFAULT '[]',
        trials json NOT NULL DEFAULT '[]',
        totals json NOT NULL DEFAULT '[]',
        pending integer[] NOT NULL,
        planned_work double precision NOT NULL DEFAULT 1
      );
      CREATE INDEX jobs_in_order ON jobs (campaign_id, seq);
      CREATE INDEX jobs_unfinished ON jobs (campaign_id) WHERE status IN ('queued', 'running');
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE jobs; DROP SCHEMA IF EXISTS pgboss CASCADE');
  }
}
