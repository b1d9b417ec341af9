/** Suites that sweep every route or book, or play thousands of battles. `npm test` leaves them to `npm run test:long`. */
const LONG = [
  'src/rules/core/analysis/refit/refit-advice',
  'test/e2e/analysis/workers',
  'test/e2e/campaigns/access',
  'test/e2e/campaigns/export',
  'test/e2e/campaigns/first-release',
  'test/e2e/campaigns/jobs',
  'test/e2e/campaigns/namesakes',
  'test/e2e/campaigns/preparation',
  'test/e2e/campaigns/records',
  'test/e2e/campaigns/world',
  'test/e2e/graphql',
  'test/e2e/packages',
  'test/rules/captains',
  'test/rules/secrecy',
];

module.exports = {
  ...require('../jest.config'),
  rootDir: '..',
  testMatch: LONG.map((name) => `<rootDir>/${name}.spec.ts`),
};
