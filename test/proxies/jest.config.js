module.exports = {
  ...require('../../jest.config'),
  rootDir: '../..',
  roots: ['<rootDir>/test/proxies'],
  testPathIgnorePatterns: [],
};
