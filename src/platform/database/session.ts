import { createHash } from 'node:crypto';
import type { PoolClient } from 'pg';
import { type EntityManager, QueryFailedError } from 'typeorm';

export interface Statement {
  name: string;
  text: string;
}

/**
 * A statement that each connection parses and plans once. For constants on hot paths. Its fields are inherited, since
 * pg copies a query's own fields at each use, slowly.
 */
export const prepared = (text: string): Statement =>
  Object.create({ name: createHash('sha1').update(text).digest('hex'), text });

/** Whatever can run a statement: a session, or the database, which borrows a connection for each. */
export type Sql = Pick<Session, 'sql'>;

/** One connection, lent for a piece of work. */
export class Session {
  /** What to do once the work has succeeded and, in a transaction, is committed. */
  readonly afterCommit: (() => void)[] = [];

  constructor(
    readonly orm: EntityManager,
    private readonly client: Pick<PoolClient, 'query'>,
    private readonly keepsStatements: boolean,
  ) {}

  /** Plain SQL, for hot paths and for what entities cannot say. Users' text goes in `values`, never in the statement. */
  async sql<Row extends object>(statement: string | Statement, values?: unknown[]): Promise<Row[]> {
    const text = typeof statement === 'string' ? statement : statement.text;
    try {
      return (await this.client.query<Row>(this.keepsStatements ? statement : text, values)).rows;
    } catch (error) {
      throw new QueryFailedError(text, undefined, error as Error);
    }
  }
}
