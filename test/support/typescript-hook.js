// Lets the threads and processes that tests start run the source as it is, with no build. Jest compiles only its own.
const { createHash, randomUUID } = require('node:crypto');
const { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..', '..');
const cache = join(root, 'node_modules', '.cache', 'skyhelm', 'compiled');
const tsconfig = readFileSync(join(root, 'tsconfig.json'), 'utf8');

function compile(source, fileName) {
  const compilerOptions = { ...JSON.parse(tsconfig).compilerOptions, module: 'commonjs' };
  return require('typescript').transpileModule(source, { compilerOptions, fileName }).outputText;
}

require.extensions['.ts'] = (module, fileName) => {
  const source = readFileSync(fileName, 'utf8');
  const compiled = join(cache, createHash('sha1').update(tsconfig).update(source).digest('hex'));
  if (!existsSync(compiled)) {
    const draft = `${compiled}-${randomUUID()}`;
    mkdirSync(cache, { recursive: true });
    writeFileSync(draft, compile(source, fileName));
    renameSync(draft, compiled);
  }
  module._compile(readFileSync(compiled, 'utf8'), fileName);
};
