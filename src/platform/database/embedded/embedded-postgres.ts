import { StartupError } from '../../config/startup-error';
import type { PostgresOptions } from '../postgres-server';
import { DataFolder } from './data-folder';
import { PgliteThread } from './pglite-thread';
import { ThreadSocket } from './thread-socket';

const RESTART_PAUSE_MS = 500;

/** Postgres inside this process. After a crash, the next connection starts it again. */
export class EmbeddedPostgres {
  /** PGlite has a single session, so the pool keeps one connection and transactions take turns. */
  readonly options: PostgresOptions = {
    username: 'postgres',
    database: 'postgres',
    ssl: false,
    poolSize: 1,
    connectTimeoutMS: 10_000,
    extra: {
      idleTimeoutMillis: 0,
      stream: () => new ThreadSocket(() => this.running()),
    },
  };

  private thread?: PgliteThread;

  private constructor(
    private readonly folder: DataFolder,
    private readonly unlock: () => void,
  ) {}

  static async start(path: string, migrations: readonly string[]): Promise<EmbeddedPostgres> {
    let postgres: EmbeddedPostgres | undefined;
    try {
      const folder = new DataFolder(path);
      postgres = new EmbeddedPostgres(folder, await folder.claim(migrations));
      await postgres.running();
      return postgres;
    } catch (error) {
      await postgres?.stop();
      if (error instanceof StartupError) throw error;
      throw new StartupError(`DATA_DIR ${path} cannot be opened: ${(error as Error).message}`, { cause: error });
    }
  }

  async stop(): Promise<void> {
    await this.thread?.close();
    this.unlock();
  }

  private async running(): Promise<PgliteThread> {
    const thread = this.thread ?? this.launch();
    await thread.ready;
    return thread;
  }

  private launch(): PgliteThread {
    const thread = (this.thread = new PgliteThread(this.folder.cluster));
    // A start that fails, as on a full disk, answers for the next moments too, so that requests do not each try one.
    const pause = thread.ready.then(
      () => undefined,
      () => new Promise((resolve) => setTimeout(resolve, RESTART_PAUSE_MS).unref()),
    );
    void Promise.all([thread.ended, pause]).then(() => (this.thread = undefined));
    return thread;
  }
}
