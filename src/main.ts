#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { type INestApplication, Logger } from '@nestjs/common';
import { loadConfig } from './platform/config/config';
import { SETTINGS } from './platform/config/settings';
import { StartupError } from './platform/config/startup-error';
import { VERSION } from './platform/version';

const HELP = [
  'Usage: skyhelm [--help] [--version]',
  '',
  'Serves the rules of D&D 5e ships over REST and GraphQL. Settings come from the environment:',
  '',
  ...Object.entries(SETTINGS).map(([name, { desc }]) => `  ${name.padEnd(14)}${desc}`),
].join('\n');

const STOP_MS = 15_000;

const logger = new Logger('Server');

function readFlags() {
  try {
    return parseArgs({ options: { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } } });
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
  const config = loadConfig();
  // Loaded only now, so that the help and a bad setting answer at once.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { createApp } = require('./app') as typeof import('./app');
  const app = await createApp(config);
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
  const { help, version } = readFlags().values;
  if (help || version) console.log(help ? HELP : VERSION);
  else await serve();
}

main().catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : (error as Error).stack);
  process.exit(1);
});
