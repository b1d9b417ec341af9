/** Postgres prepares a statement for each size of group. */
const MOST_IN_A_GROUP = 8;

/** This many are worth a statement even while another is under way. */
const ENOUGH_FOR_A_GROUP = 4;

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
  private underWay = 0;

  /** `writeAll` says of each row whether it was stored. */
  constructor(private readonly writeAll: (rows: Row[]) => Promise<boolean[]>) {}

  write(row: Row): Promise<boolean> {
    return new Promise((resolve) => {
      this.waiting.push({ row, resolve });
      this.sendIfDue();
    });
  }

  private sendIfDue(): void {
    if (this.waiting.length < (this.underWay === 0 ? 1 : ENOUGH_FOR_A_GROUP)) return;
    const group = this.waiting.splice(0, MOST_IN_A_GROUP);
    this.underWay++;
    const written = this.writeAll(group.map(({ row }) => row)).finally(() => {
      this.underWay--;
      this.sendIfDue();
    });
    group.forEach(({ resolve }, index) => resolve(written.then((stored) => stored[index] ?? false)));
  }
}
