import { version } from '../../package.json';
import { freshDatabase } from '../support/database';
import { runCommand, startServer } from '../support/server-process';

describe('the skyhelm command', () => {
  it.each([
    [{}, ['--version'], 0, version],
    [{}, ['--help'], 0, 'DATABASE_URL'],
    [{}, ['--port'], 1, "Unknown option '--port'"],
    [{ PORT: 'eighty' }, [], 1, 'The setting PORT is wrong.'],
  ])('with %j and %j exits with %d', async (settings, args, code, text) => {
    const command = runCommand(settings, args);
    expect(await command.exited).toBe(code);
    expect(command.output()).toContain(text);
  });

  it('logs JSON lines without keys or tickets, and stops on SIGTERM', async () => {
    const { env, drop } = await freshDatabase();
    const server = await startServer({ ...env, LOG_LEVEL: 'debug' });
    try {
      await server.http
        .get('/health?ticket=secret-ticket')
        .set({ authorization: 'Bearer secret-key', 'x-request-id': 'r1' });
    } finally {
      expect(await server.stop().finally(drop)).toBe(0);
    }
    const lines = server
      .output()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines).toContainEqual(expect.objectContaining({ requestId: 'r1', route: '/health', status: 400 }));
    expect(server.output()).not.toContain('secret');
  });
});
