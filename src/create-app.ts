import 'reflect-metadata';
import type { ModuleMetadata } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AppModule } from './app.module';
import type { Config } from './platform/config/config';
import { ConfigModule } from './platform/config/config.module';
import { createAdapter } from './platform/http/fastify-adapter';
import { addShortcuts } from './platform/http/shortcuts';
import { JsonLogger } from './platform/logging/json-logger';

/** The whole service, not yet listening, with anything `more` for its root module. Its database opens at `listen` or `init`. */
export async function createApp(
  config: Config,
  { imports = [], ...more }: ModuleMetadata = {},
): Promise<NestFastifyApplication> {
  const app = await NestFactory.create<NestFastifyApplication>(
    { module: AppModule, imports: [ConfigModule.with(config), ...imports], ...more },
    await createAdapter(config),
    { logger: new JsonLogger(config.logLevel), bodyParser: false, abortOnError: false },
  );
  addShortcuts(app);
  return app;
}
