import { open, readdir, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';

async function flush(path: string, isFolder: boolean): Promise<void> {
  // Windows cannot flush a folder, and flushes a file only if it is open for writing.
  if (isFolder && process.platform === 'win32') return;
  const handle = await open(path, isFolder ? 'r' : 'r+');
  await handle.sync().finally(() => handle.close());
}

async function flushTree(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    await (entry.isDirectory() ? flushTree(path) : flush(path, false));
  }
  await flush(folder, true);
}

/** Gives a finished file or folder its real name, so that after a kill or a power cut it is whole or absent. */
export async function publish(kind: 'file' | 'folder', draft: string, path: string): Promise<void> {
  await (kind === 'folder' ? flushTree(draft) : flush(draft, false));
  await rename(draft, path);
  await flush(dirname(path), true);
}
