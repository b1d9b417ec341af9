import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { SETTINGS } from '../../src/platform/config/settings';
import { clientOf } from './client';

/** The `skyhelm` command as a child process, with only these settings. */
export function runCommand(settings: NodeJS.ProcessEnv, args: string[] = []) {
  const inherited = Object.entries(process.env).filter(([name]) => !(name in SETTINGS));
  const env = { ...Object.fromEntries(inherited), PORT: '0', ...settings };
  const child = spawn(process.execPath, [require.resolve('../../src/main'), ...args], { env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const exited = once(child, 'close').then(([code]) => code as number | null);
  return { child, exited, output: () => output };
}

/** A real server, once it listens. `settings` must name a database: see `freshDatabase`. */
export async function startServer(settings: NodeJS.ProcessEnv) {
  const command = runCommand(settings);
  const url = await new Promise<string>((resolve, reject) => {
    command.child.stdout.on('data', () => {
      const found = /"url":"([^"]+)"/.exec(command.output());
      if (found) resolve(found[1]);
    });
    void command.exited.then((code) => reject(new Error(`The server exited with ${code}:\n${command.output()}`)));
  });
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    command.child.kill(signal);
    return command.exited;
  };
  return { ...clientOf(url), ...command, stop };
}
