const all = require('../jest.config');
const long = require('./long.config');

module.exports = { ...all, rootDir: '..', testPathIgnorePatterns: [...all.testPathIgnorePatterns, ...long.testMatch] };
