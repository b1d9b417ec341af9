import 'reflect-metadata';
import { createHash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NestFactory } from '@nestjs/core';
import { Client } from 'pg';
import { MIGRATIONS } from '../../migrations';
import { loadConfig } from '../../src/platform/config/config';
import { ConfigModule } from '../../src/platform/config/config.module';
import { DatabaseModule } from '../../src/platform/database/database.module';
import { Database } from '../../src/platform/database/database.service';
import { FORMAT } from '../../src/platform/database/embedded/data-folder';
import { Signals } from '../../src/platform/database/signals.service';

interface TestDatabase {
  /** The settings that point a server at this database. */
  env: { DATA_DIR: string } | { DATABASE_URL: string };
  drop(): Promise<void>;
}

const CACHE = join(__dirname, '..', '..', 'node_modules', '.cache', 'skyhelm');

export const removeFolder = (path: string) => rm(path, { recursive: true, force: true });

/** The storage services alone, on these settings. */
export async function connect(env: NodeJS.ProcessEnv) {
  const root = { module: class Root {}, imports: [ConfigModule.with(loadConfig(env)), DatabaseModule] };
  const app = await NestFactory.createApplicationContext(root, { logger: false, abortOnError: false });
  return { database: app.get(Database), signals: app.get(Signals), close: () => app.close() };
}

/** Creating a data folder takes seconds and copying one does not, so one is kept for each state of the migrations. */
async function templateFolder(): Promise<string> {
  const state = createHash('sha1').update(JSON.stringify(FORMAT) + MIGRATIONS.join());
  const template = join(CACHE, `data-${state.digest('hex')}`);
  if (existsSync(template)) return template;
  await mkdir(CACHE, { recursive: true });
  const draft = await mkdtemp(`${template}-`);
  await (await connect({ DATA_DIR: draft })).close();
  // Another test file may have got there first.
  await rename(draft, template).catch(() => removeFolder(draft));
  return template;
}

export async function freshDataFolder(prefix = 'skyhelm-test-') {
  const DATA_DIR = await mkdtemp(join(tmpdir(), prefix));
  await cp(await templateFolder(), DATA_DIR, { recursive: true });
  return { env: { DATA_DIR }, drop: () => removeFolder(DATA_DIR) };
}

async function freshServerDatabase(serverUrl: string): Promise<TestDatabase> {
  const name = `skyhelm_test_${randomBytes(8).toString('hex')}`;
  const run = async (sql: string) => {
    const client = new Client(serverUrl);
    await client.connect();
    await client.query(sql).finally(() => client.end());
  };
  await run(`CREATE DATABASE ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { env: { DATABASE_URL: url.href }, drop: () => run(`DROP DATABASE ${name} WITH (FORCE)`) };
}

/** An empty database: embedded, or on the server that TEST_DATABASE_URL names. */
export function freshDatabase(): Promise<TestDatabase> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  return serverUrl ? freshServerDatabase(serverUrl) : freshDataFolder();
}

/** The storage services on a fresh database, which `close` drops. */
export async function openDatabase() {
  const { env, drop } = await freshDatabase();
  const { close, ...services } = await connect(env);
  return { ...services, close: () => close().then(drop) };
}
