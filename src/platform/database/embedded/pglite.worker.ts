import { fsyncSync, type Stats, fstatSync } from 'node:fs';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** What the worker is sent: one end of a new connection, or the order to shut down. */
export type WorkerOrder = MessagePort | 'close';

export type WorkerNews = 'ready' | { crash: string };

interface NodeFileSystem {
  tryFSOperation(operation: () => void): void;
  stream_ops: { fsync?(stream: { nfd: number }): number };
}

const SETTINGS = [
  'fsync=on',
  // PGlite's fdatasync does nothing.
  'wal_sync_method=fsync',
  'shared_buffers=32MB',
  // The only lines on stderr are then those that end the server.
  'log_min_messages=fatal',
  'log_min_error_statement=panic',
];

let connection: MessagePort | undefined;

/** PGlite swallows Postgres's exit and would run on in a broken state. So the thread halts, and its owner ends it. */
function crash(reason: string): void {
  parentPort?.postMessage({ crash: reason } satisfies WorkerNews);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}

const canSync = (file: Stats) => process.platform !== 'win32' || !file.isDirectory();

/** PGlite's own file system takes fsync and does nothing. */
class DurableFileSystem extends NodeFS {
  override async init(...[postgres, options]: Parameters<NodeFS['init']>) {
    const addFsync = (module: object) => {
      const { NODEFS } = module as { NODEFS: NodeFileSystem };
      NODEFS.stream_ops.fsync = ({ nfd }) => {
        NODEFS.tryFSOperation(() => canSync(fstatSync(nfd)) && fsyncSync(nfd));
        return 0;
      };
    };
    const onAbort = (reason: unknown) => crash(`Postgres aborted: ${String(reason)}`);
    return super.init(postgres, { ...options, onAbort, preRun: [...(options.preRun ?? []), addFsync] });
  }
}

/** Postgres has one session here, so a new connection replaces the last and clears what it left behind. */
async function accept(postgres: PGlite, port: MessagePort): Promise<void> {
  const replaced = connection;
  connection = port;
  if (replaced) {
    replaced.close();
    await postgres.exec('ROLLBACK');
    await postgres.exec('DISCARD ALL');
  }
  port.on('message', (request: Uint8Array) => {
    if (port !== connection) return;
    const chunks: Uint8Array[] = [];
    // Postgres has done all its work by the time that this call returns its promise.
    void postgres.execProtocolRawStream(request, { syncToFs: false, onRawData: (bytes) => chunks.push(bytes.slice()) });
    for (const chunk of chunks) port.postMessage(chunk);
  });
}

async function serve(parent: MessagePort, folder: string): Promise<void> {
  const postgres = await PGlite.create({
    fs: new DurableFileSystem(folder),
    startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== '-F'), ...SETTINGS.flatMap((s) => ['-c', s])],
    initDbStartParams: ['--set', 'shared_buffers=16MB'],
    onStderr: (line) => {
      if (/\b(FATAL|PANIC): /.test(line)) crash(line);
      return false;
    },
  });
  parent.on('message', async (order: WorkerOrder) => {
    if (order !== 'close') return accept(postgres, order);
    await postgres.close();
    process.exit(0);
  });
  parent.postMessage('ready' satisfies WorkerNews);
}

if (parentPort) void serve(parentPort, workerData as string);
