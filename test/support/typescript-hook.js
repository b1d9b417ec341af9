// Lets the threads and processes that tests start run the source as it is, with no build.
const { readFileSync } = require('node:fs');
const { compile } = require('./compile');

require.extensions['.ts'] = (module, path) => module._compile(compile(readFileSync(path, 'utf8'), path), path);
