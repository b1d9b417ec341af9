import { fork } from 'node:child_process';
import { once } from 'node:events';
import { PgliteThread } from './pglite-thread';

/** Creates Postgres's files in a process of its own: a thread would not give back the memory that this takes. */
export async function createCluster(folder: string): Promise<void> {
  // The code runs once, so optimising it would only cost time.
  const child = fork(__filename, [folder], { execArgv: ['--liftoff-only'] });
  let failure = 'Postgres could not create its files.';
  child.on('message', (message: string) => (failure = message));
  const [exitCode] = await once(child, 'close');
  if (exitCode !== 0) throw new Error(failure);
}

async function runAsChild(folder: string): Promise<void> {
  // If the server is killed, its successor must find nobody writing here.
  process.once('disconnect', () => process.exit(1));
  const thread = new PgliteThread(folder);
  await thread.ready;
  await thread.close();
  process.exit(0);
}

if (require.main === module && process.argv[2]) {
  runAsChild(process.argv[2]).catch((error: Error) => process.send?.(error.message, () => process.exit(1)));
}
