import { closeSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { StartupError } from '../../config/startup-error';

/** Takes a lock that the operating system drops when the process dies, and returns what releases it. */
export function lockFolder(folder: string): () => void {
  // Loaded here, so that a host with DATABASE_URL needs no native code.
  const { tryLock } = createRequire(__filename)('fs-native-extensions') as { tryLock(file: number): boolean };
  const file = openSync(join(folder, 'skyhelm.lock'), 'a');
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new StartupError(
    `The data folder ${folder} is already in use: another Skyhelm process has locked it. ` +
      'Stop that process, choose another DATA_DIR, or share a Postgres server through DATABASE_URL.',
  );
}
