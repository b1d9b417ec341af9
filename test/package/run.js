// Installs Skyhelm in each way that the docs offer, in empty folders, and uses it. It needs npm's registry, git, and
// `docker-compose` (or the command in COMPOSE, such as "docker compose"), but no Docker engine.
const assert = require('node:assert/strict');
const { execFileSync, execSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { createInterface } = require('node:readline');
const { after, before, test } = require('node:test');
const { pathToFileURL } = require('node:url');
const { version } = require('../../package.json');
const { buildImage } = require('./image-steps');

const PROJECT = join(__dirname, '..', '..');
const FOLDER = mkdtempSync(join(tmpdir(), 'skyhelm-package-'));
const SOURCE = join(FOLDER, 'source');
const ADMIN_KEY = 'admin-key';

/** Without what `npm run` adds, which would lead npx back to this project, and without the caller's own database. */
const { DATABASE_URL, ...inherited } = process.env;
const ENV = {
  ...Object.fromEntries(Object.entries(inherited).filter(([name]) => !/^npm_(package|config_local)/.test(name))),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env: ENV, encoding: 'utf8', stdio: 'pipe' });

/** A repository of the working files, so that changes not yet committed are tested too. */
before(() => {
  chmodSync(FOLDER, 0o755);
  const files = run(PROJECT, 'git', 'ls-files', '-coz', '--exclude-standard').split('\0');
  for (const file of files.filter((name) => name && existsSync(join(PROJECT, name)))) {
    cpSync(join(PROJECT, file), join(SOURCE, file));
  }
  run(SOURCE, 'git', 'init');
  run(SOURCE, 'git', 'add', '.');
  run(SOURCE, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Test');
});
after(() => rmSync(FOLDER, { recursive: true, force: true }));

async function use(url) {
  const call = async (path, body, key = ADMIN_KEY) => {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${key}` };
    const answer = await fetch(url + path, { headers, method: 'POST', body: JSON.stringify(body) });
    assert.ok(answer.ok, `${path} answered ${answer.status}`);
    return answer.json();
  };
  for (const page of ['/', '/docs', '/graphiql']) {
    const answer = await fetch(url + page);
    assert.match(answer.headers.get('content-type'), /text\/html/, page);
    for (const [, file] of (await answer.text()).matchAll(/<(?:script|link)[^>]* (?:src|href)="(\/[^"]+)"/g)) {
      const asset = await fetch(new URL(file, answer.url));
      assert.ok(asset.ok && (await asset.blob()).size > 0, file);
    }
  }
  const [ruleset, ship] = ['wayfarer', { hull: 'wasp' }];
  assert.equal((await call('/v1/calculations/sheet', { ruleset, ship })).ruleset, ruleset);
  assert.equal((await call('/graphql', { query: `{ ruleset(id: "${ruleset}") { id } }` })).data.ruleset.id, ruleset);
  const ships = ['a', 'b'].map((key) => ({ key, side: key, ship }));
  assert.equal((await call('/v1/calculations/simulation', { ruleset, ships, runs: 2, maxRounds: 3 })).runs, 2);
  const { id, gmKey } = await call('/v1/campaigns', { name: 'Test', ruleset });
  assert.equal((await call(`/v1/campaigns/${id}/ships`, { name: 'Sting', ship }, gmKey)).name, 'Sting');
}

/** Starts a server on loopback, uses it and stops it. */
async function serve([program, ...args], options, more = () => {}) {
  const env = { ...options.env, HOST: '127.0.0.1', PORT: '0', LOG_LEVEL: 'info', ADMIN_KEY };
  const child = spawn(program, args, { ...options, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const started = new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => line.includes('"url"') && resolve(JSON.parse(line)));
    closed.then(() => reject(new Error('The server did not start.')), reject);
  });
  const { url, pid } = await started;
  try {
    await use(url);
    more(new URL(url).port);
  } finally {
    process.kill(pid, 'SIGTERM');
    await closed;
  }
  assert.equal(child.exitCode, 0);
}

async function installAndUse(name, source) {
  const cwd = join(FOLDER, name);
  mkdirSync(cwd);
  run(cwd, 'npm', 'install', '--prefix', '.', source);
  assert.equal(run(cwd, 'npx', '--no', '--', 'skyhelm', '--version').trim(), version);
  await serve(['npx', '--no', 'skyhelm'], { cwd, env: { ...ENV, DATA_DIR: join(cwd, 'données 船') } });
}

test('the compose file is valid, needs both secrets, and publishes only Skyhelm, on loopback', () => {
  const config = (secrets) =>
    execSync(`${ENV.COMPOSE ?? 'docker-compose'} -f docker/compose.yaml config`, {
      cwd: SOURCE,
      env: { ...ENV, ADMIN_KEY: '', POSTGRES_PASSWORD: '', ...secrets },
      encoding: 'utf8',
      stdio: 'pipe',
    });
  const text = config({ ADMIN_KEY, POSTGRES_PASSWORD: 'password' });
  assert.equal(text.match(/^ +ports:/gm).length, 1);
  assert.match(text, /host_ip: 127\.0\.0\.1|127\.0\.0\.1:3000:3000/);
  assert.throws(() => config({ ADMIN_KEY }), /Choose a password/);
  assert.throws(() => config({ POSTGRES_PASSWORD: 'password' }), /Choose the key/);
});

test("the image's steps give a healthy server that is not root, and that needs a key or open sign-up", async () => {
  const { user, entrypoint, healthcheck, options } = buildImage(SOURCE, join(FOLDER, 'stages'), ENV);
  assert.match(user, /^[1-9]/);
  const bare = { ...options, env: { ...options.env, ADMIN_KEY: '', OPEN_SIGNUP: '' }, stdio: 'pipe', timeout: 30_000 };
  assert.throws(() => execFileSync(entrypoint[0], entrypoint.slice(1), bare), /Set ADMIN_KEY/);
  await serve(entrypoint, options, (PORT) => execSync(healthcheck, { ...options, env: { ...options.env, PORT } }));
});

test('it works when installed from npm pack', () =>
  installAndUse(
    'from-tarball',
    join(FOLDER, run(PROJECT, 'npm', 'pack', '--pack-destination', FOLDER).trim().split('\n').at(-1)),
  ));

test('it works when installed from a git URL', () => installAndUse('from-git', `git+${pathToFileURL(SOURCE)}`));
