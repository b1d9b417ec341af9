#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { type INestApplication, Logger } from '@nestjs/common';
import { loadConfig } from './platform/config/config';
import { SETTINGS } from './platform/config/settings';
import { StartupError } from './platform/config/startup-error';
import { VERSION } from './platform/version';

const HELP = [
  'Usage: skyhelm [--help] [--version] [--copy-to-server]',
  '',
  'Serves the rules of D&D 5e ships over REST and GraphQL. With --copy-to-server it instead copies',
  'the campaigns in DATA_DIR to the empty database at DATABASE_URL. Settings come from the environment:',
  '',
  ...Object.entries(SETTINGS).map(([name, { help }]) => `  ${name.padEnd(14)}${help}`),
].join('\n');

const FLAGS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  'copy-to-server': { type: 'boolean' },
} as const;

const STOP_MS = 15_000;

const logger = new Logger('Server');

/* eslint-disable @typescript-eslint/no-require-imports */
/** Loaded only when needed, so that the help and a bad setting answer at once. */
const load = {
  app: () => require('./create-app') as typeof import('./create-app'),
  copy: () => require('./copy-to-server') as typeof import('./copy-to-server'),
};
/* eslint-enable */

function readFlags() {
  try {
    return parseArgs({ options: FLAGS });
  } catch (error) {
    throw new StartupError(`${(error as Error).message}\n\n${HELP}`);
  }
}

function stopWhenTold(app: INestApplication): void {
  let stopping = false;
  const stop = (signal: string) => {
    // npm passes on the Ctrl-C that the terminal has already sent, so a second signal means nothing.
    if (stopping) return;
    stopping = true;
    logger.log({ msg: 'Stopping once the requests under way are answered.', signal });
    setTimeout(() => crash(new Error(`The server did not stop within ${STOP_MS} ms.`)), STOP_MS);
    void app.close().then(() => process.exit());
  };
  process.on('SIGINT', stop).on('SIGTERM', stop).on('uncaughtException', crash);
}

/** Node would print every property of the error, and a database error carries its query's parameters. */
function crash(error: Error): never {
  logger.fatal({ msg: 'The server has crashed.', err: error });
  process.exit(1);
}

async function serve(): Promise<void> {
  // Without it, graphql-js repeats checks that only its developers need.
  process.env.NODE_ENV ??= 'production';
  // V8 would take what waits for the database to be long-lived, and from then on keep it until a full collection.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const config = loadConfig();
  const app = await load.app().createApp(config);
  await app.listen(config.port, config.host).catch(async (error: NodeJS.ErrnoException) => {
    await app.close();
    if (error.syscall !== 'listen' && error.syscall !== 'getaddrinfo') throw error;
    throw new StartupError(`Cannot listen on HOST ${config.host}, PORT ${config.port}: ${error.message}`);
  });
  stopWhenTold(app);
  const url = await app.getUrl();
  logger.log({ msg: `Skyhelm ${VERSION} is listening. Try ${url}/docs`, url });
}

async function main(): Promise<void> {
  const { help, version, 'copy-to-server': copy } = readFlags().values;
  if (help || version) console.log(help ? HELP : VERSION);
  else if (copy) console.log(await load.copy().copyToServer(loadConfig()));
  else await serve();
}

main().catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : (error as Error).stack);
  process.exit(1);
});
