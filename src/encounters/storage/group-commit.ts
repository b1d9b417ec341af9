/** Postgres prepares a statement for each size of group. */
const MOST_IN_A_GROUP = 8;

/** This many are worth a statement even while another is under way. */
const ENOUGH_FOR_A_GROUP = 4;

export interface Writer<Row> {
  /** Rows that lock the same thing cannot share a statement. */
  lockOf: (row: Row) => string;
  /** Says whether the row was stored, after waiting for its lock. */
  writeOne: (row: Row) => Promise<boolean>;
  /** Says of each row whether it was stored. */
  writeAll: (rows: Row[]) => Promise<boolean[]>;
}

interface Waiting<Row> {
  row: Row;
  resolve: (stored: Promise<boolean>) => void;
}

/**
 * Most of what a small write costs is the round trip and the commit, so rows that come while one write is under way
 * share the next. A row that finds the way clear is sent at once.
 */
export class GroupCommit<Row> {
  private readonly waiting: Waiting<Row>[] = [];
  /** Of the rows that wait for a group, or are being written in one. */
  private readonly locks = new Set<string>();
  private underWay = 0;

  constructor(private readonly writer: Writer<Row>) {}

  write(row: Row): Promise<boolean> {
    const lock = this.writer.lockOf(row);
    if (this.locks.has(lock)) return this.writer.writeOne(row);
    this.locks.add(lock);
    return new Promise((resolve) => {
      this.waiting.push({ row, resolve });
      this.sendIfDue();
    });
  }

  private sendIfDue(): void {
    if (this.waiting.length < (this.underWay === 0 ? 1 : ENOUGH_FOR_A_GROUP)) return;
    const group = this.waiting.splice(0, MOST_IN_A_GROUP);
    this.underWay++;
    const rows = group.map(({ row }) => row);
    const written = this.writer.writeAll(rows).finally(() => {
      for (const row of rows) this.locks.delete(this.writer.lockOf(row));
      this.underWay--;
      this.sendIfDue();
    });
    group.forEach(({ resolve }, index) => resolve(written.then((stored) => stored[index] ?? false)));
  }
}
