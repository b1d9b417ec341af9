// Runs the storage tests on a Postgres server: the one in TEST_DATABASE_URL, or a throwaway. Arguments go to jest.
const { spawnSync } = require('node:child_process');
const { startPostgres } = require('./server');

const STORAGE_TESTS = ['src/platform/database/database', 'test/e2e/campaigns', 'test/postgres'];

async function main() {
  const server = process.env.TEST_DATABASE_URL ? undefined : await startPostgres();
  // Ctrl-C ends jest, and this process stays to remove the server.
  process.on('SIGINT', () => {});
  const args = process.argv.length > 2 ? process.argv.slice(2) : STORAGE_TESTS;
  const env = { ...process.env, TEST_DATABASE_URL: server?.url ?? process.env.TEST_DATABASE_URL };
  const { status } = spawnSync(process.execPath, [require.resolve('jest/bin/jest'), ...args], {
    env,
    stdio: 'inherit',
  });
  server?.remove();
  process.exitCode = status ?? 1;
}

void main();
