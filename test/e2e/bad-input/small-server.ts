import { freshDatabase } from '../../support/database';
import { startServer } from '../../support/server-process';

/** One real server with a heap of 1 GB, for all the tests of a file. Its fields are there once the tests run. */
export function useSmallServer() {
  const server = {} as Awaited<ReturnType<typeof startServer>>;
  let database;
  beforeAll(async () => {
    database = await freshDatabase();
    const NODE_OPTIONS = `${process.env.NODE_OPTIONS} --max-old-space-size=1024`;
    Object.assign(server, await startServer({ ...database.env, NODE_OPTIONS }));
  });
  afterAll(() => server.stop('SIGKILL').then(database.drop));
  return server;
}
