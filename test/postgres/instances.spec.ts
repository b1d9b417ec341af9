import { MIGRATIONS } from '../../migrations';
import { connect, freshDatabase } from '../support/database';
import { eventually } from '../support/eventually';

describe('several instances on one server', () => {
  let env, drop, instances;

  beforeAll(async () => {
    ({ env, drop } = await freshDatabase());
    instances = await Promise.all([1, 2, 3, 4].map(() => connect(env)));
  });
  afterAll(() => Promise.all(instances.map(({ close }) => close())).then(drop));

  it('start at once and apply each migration once', async () => {
    for (const { database } of instances) {
      expect(await database.sql('SELECT name FROM migrations ORDER BY id')).toEqual(
        MIGRATIONS.map(({ name }) => ({ name })),
      );
    }
  });

  it("hear each other's signals, also after their connections are cut", async () => {
    const [sender, listener] = instances;
    const LISTENING =
      "FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle' AND query LIKE 'LISTEN%'";
    // An instance starts to listen after it is ready, and a connection that is not there yet cannot be cut.
    await eventually(async () => expect(await sender.database.sql(`SELECT pid ${LISTENING}`)).toHaveLength(4));
    const reconnected = jest.fn();
    listener.signals.on('anything', 'a', reconnected);
    await sender.database.sql(`SELECT pg_terminate_backend(pid) ${LISTENING}`);
    await eventually(() => expect(reconnected).toHaveBeenCalled());

    const heard = jest.fn();
    listener.signals.on('ship', 'a', heard);
    await eventually(async () => {
      await sender.database.transaction(async (session) => sender.signals.send(session, 'ship', 'a'));
      expect(heard).toHaveBeenCalled();
    });
  });

  it.each([
    ['password', { password: 'wrong' }, /^DATABASE_URL was refused: password authentication failed/],
    ['database', { pathname: 'missing' }, /^DATABASE_URL was refused: database "missing" does not exist/],
  ])('stop at the start when the %s is wrong', async (_, change, message) => {
    await expect(connect({ DATABASE_URL: Object.assign(new URL(env.DATABASE_URL), change).href })).rejects.toThrow(
      message,
    );
  });

  it('refuse a schema from a newer version', async () => {
    await instances[0].database.sql(
      "INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'Later9999999999999')",
    );
    await expect(connect(env)).rejects.toThrow('newer version');
  });
});
