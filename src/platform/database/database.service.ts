import { Injectable, Logger, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import type { PoolClient } from 'pg';
import { DataSource, getMetadataArgsStorage, type QueryRunner } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { MIGRATIONS } from '../../../migrations';
import { Config } from '../config/config';
import { StartupError } from '../config/startup-error';
import { EmbeddedPostgres } from './embedded/embedded-postgres';
import { keepHouse } from './embedded/housekeeping';
import { migrate } from './migrate';
import { isAccessRefused, isMisconfigured, isOutage, isUnavailable, reasonOf, unavailable } from './outage';
import { type PostgresOptions, type PostgresServer, reachServer } from './postgres-server';
import { Session, type Sql, type Statement } from './session';

const RETRY_MS = 1000;
const HOUSEKEEPING_MS = 30_000;
const QUERY_TIMEOUT_MS = 20_000;
const OUTAGE_LOG_GAP_MS = 10_000;

/** A connection keeps its plans, and one made while a table was small reads all of it. A new connection plans afresh. */
const USES_OF_A_CONNECTION = 5000;

type Work<T> = (session: Session) => Promise<T>;

/**
 * The way to Postgres, embedded or on a server. Every failure of the database itself leaves here as a 503.
 * Embedded there is one connection: work that holds a session must use that session, and never ask for another.
 */
@Injectable()
export class Database implements OnModuleInit, OnApplicationShutdown {
  private announceReady = () => {};
  /** Resolves once the schema is in place, which is after the start if the server was down then. */
  readonly ready = new Promise<void>((resolve) => (this.announceReady = resolve));
  /** Left out for embedded Postgres. */
  server?: PostgresServer;

  private readonly logger = new Logger(Database.name);
  private embedded?: EmbeddedPostgres;
  private source?: DataSource;
  /** It borrows a connection for each statement, and drops one whose statement fails. */
  private pool?: Sql;
  private retry?: NodeJS.Timeout;
  private closed = false;
  private lastOutageLog = 0;

  constructor(private readonly config: Config) {}

  async onModuleInit(): Promise<void> {
    const { databaseUrl, dataDir } = this.config;
    if (databaseUrl) return this.openServer(databaseUrl);
    const migrationNames = MIGRATIONS.map(({ name }) => name);
    this.embedded = await EmbeddedPostgres.start(dataDir, migrationNames);
    await this.open(this.embedded.options).catch(async (error: unknown) => {
      await this.onApplicationShutdown();
      throw error;
    });
    this.every(HOUSEKEEPING_MS, () => keepHouse(this));
  }

  async onApplicationShutdown(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    clearTimeout(this.retry);
    await this.source?.destroy();
    await this.embedded?.stop();
  }

  /** One statement, in a transaction of its own. */
  async sql<Row extends object>(statement: string | Statement, values?: unknown[]): Promise<Row[]> {
    if (!this.pool || this.closed) throw unavailable();
    try {
      return await this.pool.sql<Row>(statement, values);
    } catch (error) {
      if (isOutage(error) || isAccessRefused(error)) this.refuse(error);
      throw error;
    }
  }

  /** Lends a connection without a transaction. */
  read<T>(work: Work<T>): Promise<T> {
    return this.lend(work, false);
  }

  /** Commits all of the work, or none of it if it throws. */
  transaction<T>(work: Work<T>): Promise<T> {
    return this.lend(work, true);
  }

  /** Repeats a chore until shutdown, with a pause after each run. A failure is logged, and the chore is tried again. */
  every(pauseMs: number | (() => number), chore: () => Promise<unknown>): void {
    const run = async () => {
      if (this.closed) return;
      await chore().catch((error: unknown) => {
        if (!isUnavailable(error)) this.logger.warn(`A chore failed: ${reasonOf(error)}`);
      });
      this.every(pauseMs, chore);
    };
    setTimeout(run, typeof pauseMs === 'number' ? pauseMs : pauseMs()).unref();
  }

  private async lend<T>(work: Work<T>, atomic: boolean): Promise<T> {
    if (!this.source || this.closed) throw unavailable();
    const runner = this.source.createQueryRunner();
    const client: PoolClient = await runner.connect().catch((error: unknown) => this.refuse(error));
    const session = new Session(runner.manager, client, !this.server?.behindPooler);
    let result: T;
    try {
      if (atomic) await runner.startTransaction();
      result = await work(session);
      if (atomic) await runner.commitTransaction();
    } catch (error) {
      const outage = isOutage(error);
      // A connection in an unknown state is ended, which rolls back too, so that the pool drops it.
      if (outage || !(await rolledBack(runner))) void client.end();
      if (outage) this.refuse(error);
      throw error;
    } finally {
      await runner.release();
    }
    for (const action of session.afterCommit) action();
    return result;
  }

  private refuse(error: unknown): never {
    this.logOutage(error);
    throw unavailable(error);
  }

  private logOutage(error: unknown): void {
    if (Date.now() - this.lastOutageLog < OUTAGE_LOG_GAP_MS) return;
    this.lastOutageLog = Date.now();
    this.logger.error(`The database in ${this.embedded ? 'DATA_DIR' : 'DATABASE_URL'} failed: ${reasonOf(error)}`);
  }

  /** A server that is down does not stop the start: catalogs and calculations need none. */
  private async openServer(url: string, starting = true): Promise<void> {
    try {
      this.server = await reachServer(url);
      await this.open(this.server.options);
    } catch (error) {
      if (starting && error instanceof StartupError) throw error;
      if (starting && isMisconfigured(error)) throw new StartupError(`DATABASE_URL was refused: ${reasonOf(error)}`);
      this.logOutage(error);
      if (!this.closed) this.retry = setTimeout(() => void this.openServer(url, false), RETRY_MS);
    }
  }

  private async open(options: PostgresOptions): Promise<void> {
    // Migrations have a connection of their own, with no limit on time.
    await migrate(options, MIGRATIONS);
    const source = await new DataSource({
      type: 'postgres',
      ...options,
      extra: { ...options.extra, query_timeout: QUERY_TIMEOUT_MS, maxUses: USES_OF_A_CONNECTION },
      entities: getMetadataArgsStorage().tables.map(({ target }) => target),
      installExtensions: false,
    }).initialize();
    if (this.closed) return source.destroy();
    this.source = source;
    this.pool = new Session(source.manager, (source.driver as PostgresDriver).master, !this.server?.behindPooler);
    this.announceReady();
  }
}

async function rolledBack(runner: QueryRunner): Promise<boolean> {
  if (!runner.isTransactionActive) return true;
  return runner.rollbackTransaction().then(
    () => true,
    () => false,
  );
}
