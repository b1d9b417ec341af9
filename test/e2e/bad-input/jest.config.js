module.exports = {
  ...require('../../../jest.config'),
  rootDir: '../../..',
  roots: ['<rootDir>/test/e2e/bad-input'],
  testPathIgnorePatterns: [],
};
