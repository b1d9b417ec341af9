const buildApp = require('../../.scripts/build-app');
const setUp = require('../support/global-setup');

module.exports = (...given) => {
  buildApp();
  return setUp(...given);
};
