#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { Logger } from '@nestjs/common';
import { createApp } from './app';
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

function readFlags() {
  try {
    return parseArgs({ options: { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } } });
  } catch (error) {
    throw new StartupError(`${(error as Error).message}\n\n${HELP}`);
  }
}

async function serve(): Promise<void> {
  const config = loadConfig();
  const app = await createApp(config);
  await app.listen(config.port, config.host).catch(async (error: NodeJS.ErrnoException) => {
    await app.close();
    if (error.syscall !== 'listen' && error.syscall !== 'getaddrinfo') throw error;
    throw new StartupError(`Cannot listen on HOST ${config.host}, PORT ${config.port}: ${error.message}`);
  });
  // A second signal finds no listener, and so ends the process at once.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void app.close().then(() => process.exit()));
  const url = await app.getUrl();
  new Logger('Server').log({ msg: `Skyhelm ${VERSION} is listening. Try ${url}/docs`, url });
}

async function main(): Promise<void> {
  const { help, version } = readFlags().values;
  if (help || version) console.log(help ? HELP : VERSION);
  else await serve();
}

main().catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
});
