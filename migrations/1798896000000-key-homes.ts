import type { MigrationInterface, QueryRunner } from 'typeorm';

export class KeyHomes1798896000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query("ALTER TABLE keys ADD aboard uuid, ADD homes jsonb NOT NULL DEFAULT '{}'");
    // A key meant the one record that carried its character when it was issued.
    await runner.query(`
      UPDATE keys k SET homes = (
        SELECT coalesce(jsonb_object_agg(who, home), '{}') FROM (
          SELECT person ->> 'key' AS who, min(s.id::text) AS home
          FROM ships s, json_array_elements(s.spec -> 'characters') person
          WHERE s.campaign_id = k.campaign_id AND s.created_at <= k.created_at AND person ->> 'key' = ANY(k.characters)
          GROUP BY 1 HAVING count(*) = 1) homes)
      WHERE cardinality(characters) > 0`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE keys DROP aboard, DROP homes');
  }
}
