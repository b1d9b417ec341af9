import type { ModuleMetadata } from '@nestjs/common';
import { createApp } from '../../src/create-app';
import { loadConfig } from '../../src/platform/config/config';
import { clientOf } from './client';
import { freshDatabase } from './database';

export type TestApp = Awaited<ReturnType<typeof startApp>>;

/** The service in this process, on a free port. It gets a fresh database unless `settings` name one. */
export async function startApp(settings: NodeJS.ProcessEnv = {}, more?: ModuleMetadata) {
  const database = settings.DATA_DIR || settings.DATABASE_URL ? undefined : await freshDatabase();
  const app = await createApp(loadConfig({ LOG_LEVEL: 'error', ...database?.env, ...settings }), more);
  await app.listen(settings.PORT ?? 0, '127.0.0.1');
  return { ...clientOf(await app.getUrl()), app, close: () => app.close().then(database?.drop) };
}

/** One app for all the tests of a file. Its fields are there once the tests run. */
export function useApp(settings?: NodeJS.ProcessEnv, more?: ModuleMetadata): TestApp {
  const api = {} as TestApp;
  beforeAll(async () => void Object.assign(api, await startApp(settings, more)));
  afterAll(() => api.close?.());
  return api;
}
