import type { MigrationInterface, QueryRunner } from 'typeorm';

/**
 * The queue of jobs as a table, filled with the parts that unfinished jobs still wait for. The schema `pgboss`, which
 * held the queue before, is left alone: another program may use it too.
 */
export class JobParts1798890000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE job_parts (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        job_id uuid NOT NULL REFERENCES jobs ON DELETE CASCADE,
        turn integer NOT NULL,
        share integer NOT NULL,
        tries integer NOT NULL DEFAULT 0,
        leased_until timestamptz NOT NULL DEFAULT '-infinity'
      );
      CREATE INDEX job_parts_of_job ON job_parts (job_id);
      CREATE INDEX job_parts_in_order ON job_parts (share, id);
      INSERT INTO job_parts (job_id, turn, share)
        SELECT id, turn, unnest(pending) FROM jobs WHERE status IN ('queued', 'running') ORDER BY seq;
      ALTER TABLE jobs DROP COLUMN pending;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE jobs ADD COLUMN pending integer[] NOT NULL DEFAULT '{}';
      UPDATE jobs SET pending = ARRAY(SELECT share FROM job_parts WHERE job_id = jobs.id);
      DROP TABLE job_parts;
    `);
  }
}
