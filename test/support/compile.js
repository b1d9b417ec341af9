// Compiles the source as the build does. Jest, and the threads and processes that tests start, share what it has cached.
const { createHash, randomUUID } = require('node:crypto');
const { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { basename, join } = require('node:path');
const { devDependencies } = require('../../package.json');
const tsconfig = require('../../tsconfig.json');

const CACHE = join(__dirname, '..', '..', 'node_modules', '.cache', 'skyhelm', 'compiled');
const compilerOptions = { ...tsconfig.compilerOptions, module: 'commonjs', inlineSourceMap: true };
const SETTINGS = JSON.stringify([devDependencies.typescript, compilerOptions]);

const keyOf = (source, path) => createHash('sha1').update(SETTINGS).update(basename(path)).update(source).digest('hex');

function compile(source, fileName) {
  const compiled = join(CACHE, keyOf(source, fileName));
  if (!existsSync(compiled)) {
    const draft = `${compiled}-${randomUUID()}`;
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, require('typescript').transpileModule(source, { compilerOptions, fileName }).outputText);
    renameSync(draft, compiled);
  }
  return readFileSync(compiled, 'utf8');
}

// `process` and `getCacheKey` make this a transformer for jest.
module.exports = { compile, getCacheKey: keyOf, process: (source, path) => ({ code: compile(source, path) }) };
