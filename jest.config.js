const { SOURCE_ALIASES } = require('./.scripts/libraries');

module.exports = {
  testEnvironment: 'node',
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testMatch: ['**/*.spec.ts'],
  transform: { '\\.ts$': '<rootDir>/test/support/compile.js' },
  moduleNameMapper: Object.fromEntries(Object.entries(SOURCE_ALIASES).map(([name, path]) => [`^${name}$`, path])),
  // These need other programs or settings, and have commands of their own.
  testPathIgnorePatterns: [
    '<rootDir>/test/browser/',
    '<rootDir>/test/e2e/bad-input/',
    '<rootDir>/test/proxies/',
    ...(process.env.TEST_DATABASE_URL ? [] : ['<rootDir>/test/postgres/']),
  ],
  globalSetup: '<rootDir>/test/support/global-setup.js',
  // Only a test that hangs may run out of time, however busy the machine.
  testTimeout: 300_000,
  // Many tests start servers of their own, so more workers than this only starve each other.
  maxWorkers: Math.min(4, require('node:os').availableParallelism()),
  // Jest keeps each file's copy of the server in memory, and a worker slows down as they pile up.
  workerIdleMemoryLimit: '1GB',
  // Looking up a global is slow in jest's sandbox, and battles use this one all the time.
  sandboxInjectedGlobals: ['Math'],
};
