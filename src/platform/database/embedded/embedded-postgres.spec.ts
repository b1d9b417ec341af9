import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dependencies } from '../../../../package.json';
import { connect, freshDataFolder, removeFolder } from '../../../../test/support/database';
import { DataFolder, FORMAT } from './data-folder';
import { keepHouse } from './housekeeping';

function fingerprint(folder) {
  const hash = createHash('sha1');
  for (const name of readdirSync(folder, { recursive: true }).sort()) {
    const { size, mtimeMs } = statSync(join(folder, name));
    hash.update(`${name} ${size} ${mtimeMs}`);
  }
  return hash.digest('hex');
}

describe('a data folder', () => {
  let env, drop;
  const labelPath = () => join(env.DATA_DIR, 'skyhelm.json');
  const label = () => JSON.parse(readFileSync(labelPath(), 'utf8'));
  const relabel = (changes) => writeFileSync(labelPath(), JSON.stringify({ ...label(), ...changes }));

  beforeEach(async () => ({ env, drop } = await freshDataFolder()));
  afterEach(() => drop());

  it('is labelled with the format of the installed PGlite', () => {
    expect(dependencies['@electric-sql/pglite'].startsWith(`${FORMAT.pglite}.`)).toBe(true);
    expect(readFileSync(join(env.DATA_DIR, 'postgres', 'PG_VERSION'), 'utf8').trim()).toBe(FORMAT.postgres);
  });

  it.each([
    ['a newer version', () => relabel({ migrations: ['Later9999999999999'] }), /newer version.*Later9999999999999/],
    ['another PGlite', () => relabel({ pglite: '0.1' }), /format of PGlite 0\.1/],
    ['another Postgres', () => writeFileSync(join(env.DATA_DIR, 'postgres', 'PG_VERSION'), '16\n'), /Postgres 16/],
    ['a broken label', () => writeFileSync(labelPath(), '{'), /DATA_DIR .* cannot be opened/],
  ])('is refused untouched when it has %s', async (_, spoil, message) => {
    spoil();
    const before = fingerprint(env.DATA_DIR);
    await expect(connect(env)).rejects.toThrow(message);
    expect(fingerprint(env.DATA_DIR)).toBe(before);
  });

  it('is copied before a migration, to a folder that the older version opens', async () => {
    const old = await connect(env);
    await old.database.sql('CREATE TABLE kept AS SELECT 7 AS n');
    await old.close();
    const backups = join(env.DATA_DIR, 'backups');
    expect(existsSync(backups)).toBe(false);

    const unlock = await new DataFolder(env.DATA_DIR).claim([...label().migrations, 'Later9999999999999']);
    unlock();

    const restored = await connect({ DATA_DIR: join(backups, readdirSync(backups)[0]) });
    expect(await restored.database.sql('SELECT n FROM kept')).toEqual([{ n: 7 }]);
    await restored.close();
  });

  it('gets back the room of dead rows through housekeeping', async () => {
    const { database, close } = await connect(env);
    await database.sql('CREATE TABLE waste AS SELECT generate_series(1, 5000) AS n');
    await database.sql('DELETE FROM waste');
    await keepHouse(database);
    expect(await database.sql("SELECT pg_relation_size('waste')::int AS size")).toEqual([{ size: 0 }]);
    await close();
  });
});

it('starts in a long, non-ASCII path where an earlier first start was cut short', async () => {
  const root = mkdtempSync(join(tmpdir(), 'skyhelm-test-'));
  const DATA_DIR = join(root, "Données d'équipage 船 #1 100%", 'very-long-'.repeat(12));
  mkdirSync(join(DATA_DIR, 'unfinished'), { recursive: true });
  writeFileSync(join(DATA_DIR, 'unfinished', 'PG_VERSION'), '19\n');

  const { database, close } = await connect({ DATA_DIR });
  expect(await database.sql('SELECT count(*)::int AS n FROM campaigns')).toEqual([{ n: 0 }]);
  await close();
  expect(readdirSync(DATA_DIR).sort()).toEqual(['postgres', 'skyhelm.json', 'skyhelm.lock']);
  await removeFolder(root);
});
