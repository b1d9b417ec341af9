module.exports = {
  testEnvironment: 'node',
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testMatch: ['**/*.spec.ts'],
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
  // These need Chromium and Postgres's own binaries: `npm run test:browser` and `npm run test:postgres` run them.
  testPathIgnorePatterns: [
    '<rootDir>/test/browser/',
    ...(process.env.TEST_DATABASE_URL ? [] : ['<rootDir>/test/postgres/']),
  ],
  globalSetup: '<rootDir>/test/support/global-setup.js',
  testTimeout: 60_000,
};
