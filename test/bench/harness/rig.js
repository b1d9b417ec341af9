const { execSync } = require('node:child_process');
const { existsSync, mkdtempSync, rmSync, statSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { startPostgres } = require('../../postgres/server');
const { launch } = require('./process');

const SKYHELM = require.resolve('../../../dist/src/main');
const PEERS = join(__dirname, '../peers');

function installPeers() {
  const [lock, installed] = [join(PEERS, 'package-lock.json'), join(PEERS, 'node_modules/.package-lock.json')];
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(lock).mtimeMs) return;
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: PEERS, stdio: ['ignore', 2, 2] });
}

/** The processes of a run. Each starts when a scenario first needs it, and all end in `close`. */
class Rig {
  #shared = new Map();
  #endings = [];

  constructor(options) {
    this.options = options;
  }

  #once(name, make) {
    if (!this.#shared.has(name)) this.#shared.set(name, make());
    return this.#shared.get(name);
  }

  async #start(...command) {
    const child = launch(...command);
    this.#endings.push(child.stop);
    return { ...child, url: await child.listening };
  }

  folder() {
    const path = mkdtempSync(join(tmpdir(), 'skyhelm-bench-'));
    this.#endings.push(() => rmSync(path, { recursive: true, force: true }));
    return path;
  }

  databaseUrl() {
    return this.#once('postgres', async () => {
      const postgres = await startPostgres();
      this.#endings.push(postgres.remove);
      return postgres.url;
    });
  }

  /** A server of the scenario's own. Its data is on the Postgres server unless it has a DATA_DIR. */
  async newServer(settings = {}, nodeFlags = []) {
    const database = settings.DATA_DIR ? {} : { DATABASE_URL: await this.databaseUrl() };
    return this.#start(SKYHELM, { ...database, ...settings }, nodeFlags);
  }

  /** The server that most scenarios share, with no setting but its database. */
  server() {
    return this.#once('server', () => this.newServer());
  }

  bare() {
    return this.#once('bare', () => this.#start(require.resolve('../baselines/bare-http')));
  }

  bareWithPg() {
    return this.#once('bare with pg', async () =>
      this.#start(require.resolve('../baselines/bare-http-pg'), { DATABASE_URL: await this.databaseUrl() }),
    );
  }

  async bareStreams() {
    return this.#start(require.resolve('../baselines/bare-streams'), { DATABASE_URL: await this.databaseUrl() });
  }

  /** The path of a script in peers/, whose packages are then in place. */
  peer(name) {
    this.#once('peers', installPeers);
    return join(PEERS, `${name}.js`);
  }

  stockNest(settings) {
    return this.#start(this.peer('stock-nest'), { NODE_ENV: 'production', ...settings });
  }

  async close() {
    while (this.#endings.length > 0) await this.#endings.pop()();
  }
}

module.exports = { Rig };
