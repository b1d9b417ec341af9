import { openDatabase } from '../../../test/support/database';
import { prepared } from './session';

describe('the database', () => {
  let database, signals, close;
  const insert = prepared('INSERT INTO tally VALUES ($1)');
  const countRows = prepared('SELECT count(*)::int AS n FROM tally');
  const count = async () => (await database.sql(countRows))[0].n;

  beforeAll(async () => {
    ({ database, signals, close } = await openDatabase());
    await database.sql('CREATE TABLE tally (n integer PRIMARY KEY)');
  });
  beforeEach(() => database.sql('DELETE FROM tally'));
  afterAll(() => close());

  it('keeps concurrent transactions apart: the even ones commit and the odd ones leave nothing', async () => {
    const write = (n) =>
      database.transaction(async (session) => {
        await session.sql(insert, [n]);
        if (n % 2) throw new Error('odd');
      });
    await Promise.allSettled(Array.from({ length: 40 }, (_, n) => write(n)));
    expect(await database.sql('SELECT count(*)::int AS rows, sum(n)::int AS sum FROM tally')).toEqual([
      { rows: 20, sum: 380 },
    ]);
  });

  it('does not pass a faulty statement off as an outage, and goes on after it', async () => {
    await database.sql(insert, [1]);
    await expect(database.transaction((session) => session.sql(insert, [1]))).rejects.toThrow('duplicate key');
    expect(await count()).toBe(1);
  });

  it("leaves the planner's settings alone", async () => {
    expect(await database.sql('SHOW enable_seqscan')).toEqual([{ enable_seqscan: 'on' }]);
  });

  it('loses no statement when it replaces a much-used connection', async () => {
    for (let batch = 0; batch < 51; batch++) {
      await Promise.all(Array.from({ length: 100 }, () => database.sql(countRows)));
    }
    await database.sql(insert, [1]);
    expect(await database.sql(countRows)).toEqual([{ n: 1 }]);
  });

  it('carries megabytes of non-ASCII text both ways', async () => {
    const text = 'é🚢'.repeat(400_000);
    expect((await database.sql('SELECT $1::text AS text', [text]))[0].text === text).toBe(true);
  });

  it('says that the disk is full, rolls back, and goes on with a new connection', async () => {
    const write = database.transaction(async (session) => {
      await session.sql(insert, [1]);
      await session.sql("DO $$ BEGIN RAISE EXCEPTION USING errcode = 'disk_full'; END $$");
    });
    await expect(write).rejects.toMatchObject({
      code: 'unavailable',
      message: expect.stringContaining('disk is full'),
    });
    await database.sql(insert, [2]);
    expect(await database.sql('SELECT n FROM tally')).toEqual([{ n: 2 }]);
  });

  it('signals after a commit, to the listeners of that id, and not after a rollback', async () => {
    const [mine, other] = [jest.fn(), jest.fn()];
    const stop = signals.on('tally', 'a', mine);
    signals.on('tally', 'b', other);
    const failing = database.transaction(async (session) => {
      signals.send(session, 'tally', 'a');
      throw new Error('refused');
    });
    await expect(failing).rejects.toThrow('refused');
    await database.transaction(async (session) => {
      signals.send(session, 'tally', 'a');
      expect(mine).not.toHaveBeenCalled();
    });
    stop();
    await database.transaction(async (session) => signals.send(session, 'tally', 'a'));
    expect([mine.mock.calls.length, other.mock.calls.length]).toEqual([1, 0]);
  });
});
