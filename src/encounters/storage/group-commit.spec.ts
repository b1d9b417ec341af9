import { GroupCommit } from './group-commit';

/** Writes that end when the test says so, and store the even rows. Rows 100 apart have the same lock. */
function heldWrites() {
  const [writes, alone] = [[], []];
  const commit = new GroupCommit<number>({
    lockOf: (row) => `${row % 100}`,
    writeOne: async (row) => alone.push(row) > 0,
    writeAll: (rows) =>
      new Promise((resolve, fail) => writes.push({ rows, fail, end: () => resolve(rows.map((row) => row % 2 === 0)) })),
  });
  return { writes, alone, write: (row) => commit.write(row), groups: () => writes.map(({ rows }) => rows) };
}

describe('a group commit', () => {
  it('sends the first row at once, those that came meanwhile together, and tells each its own outcome', async () => {
    const { writes, write, groups } = heldWrites();
    const [first, ...others] = [0, 1, 2].map(write);
    expect(groups()).toEqual([[0]]);
    writes[0].end();
    expect(await first).toBe(true);
    expect(groups()).toEqual([[0], [1, 2]]);
    writes[1].end();
    expect(await Promise.all(others)).toEqual([false, true]);
  });

  it('fails only the rows of the write that failed, and goes on', async () => {
    const { writes, write } = heldWrites();
    const [first, second] = [0, 2].map(write);
    writes[0].fail(new Error('Down'));
    await expect(first).rejects.toThrow('Down');
    writes[1].end();
    expect(await second).toBe(true);
  });

  it('writes a row alone while another with its lock waits or is being written, even if that write fails', async () => {
    const { writes, alone, write, groups } = heldWrites();
    const [first] = [0, 1, 100, 101].map(write);
    expect(alone).toEqual([100, 101]);
    writes[0].fail(new Error('Down'));
    await expect(first).rejects.toThrow('Down');
    void write(200);
    writes[1].end();
    await new Promise(setImmediate);
    expect(groups()).toEqual([[0], [1], [200]]);
  });

  it('writes each row of a crowd once, in order', async () => {
    const written = [];
    const commit = new GroupCommit<number>({
      lockOf: String,
      writeOne: async () => false,
      writeAll: async (rows) => rows.map((row) => written.push(row) > 0),
    });
    const rows = Array.from({ length: 103 }, (_, row) => row);
    await Promise.all(rows.map((row) => commit.write(row)));
    expect(written).toEqual(rows);
  });
});
