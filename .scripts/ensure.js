// Lets `npm start` and `npm test` work in a fresh clone, and costs next to nothing once all is in place.
//   node .scripts/ensure.js installed   installs the packages, if any is missing
//   node .scripts/ensure.js built       also builds, if the source has changed since the last build
//   node .scripts/ensure.js rebuilt     builds afresh, with the type check
const { execFileSync, execSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { dependencies, devDependencies } = require('../package.json');
const buildApp = require('./build-app');

const STAMP = join('dist', 'source.sha1');

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);

/** Every version is pinned, so a package is either the very one or wrong. */
function install(packages) {
  const isThere = ([name, version]) =>
    JSON.parse(read(join('node_modules', name, 'package.json')) ?? '{}').version === version;
  if (Object.entries(packages).every(isThere)) return;
  console.error('Installing packages...');
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: ['ignore', 2, 2] });
}

function sourceHash() {
  const files = ['src', 'migrations']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /\.(tsx?|css|html|svg)$/.test(path) && !path.endsWith('.spec.ts'));
  const hash = createHash('sha1');
  for (const path of ['tsconfig.json', ...files.sort()]) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

const installAll = () => install({ ...dependencies, ...devDependencies });

function tsc(...args) {
  execFileSync(process.execPath, [join('node_modules', 'typescript', 'bin', 'tsc'), ...args], { stdio: 'inherit' });
}

function build({ checked }) {
  installAll();
  console.error('Building...');
  const hash = sourceHash();
  rmSync('dist', { recursive: true, force: true });
  tsc('-p', 'tsconfig.json', ...(checked ? [] : ['--noCheck']));
  if (checked) tsc('-p', 'src/app');
  buildApp();
  writeFileSync(STAMP, hash);
}

const GOALS = {
  installed: installAll,
  built: () => (read(STAMP) === sourceHash() ? install(dependencies) : build({ checked: false })),
  rebuilt: () => build({ checked: true }),
};

process.chdir(join(__dirname, '..'));
try {
  GOALS[process.argv[2]]();
} catch (error) {
  // npm and tsc have already said what went wrong.
  if (!error.status) throw error;
  process.exitCode = error.status;
}
