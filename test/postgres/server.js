// A throwaway Postgres server on loopback, from the binaries in PG_BIN, in Debian's folder or on the PATH.
const { execFileSync } = require('node:child_process');
const { randomBytes, randomInt } = require('node:crypto');
const { once } = require('node:events');
const { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } = require('node:fs');
const { createServer } = require('node:net');
const { tmpdir } = require('node:os');
const { join } = require('node:path');

const DEBIAN = '/usr/lib/postgresql';

function binaryFolder() {
  if (process.env.PG_BIN) return process.env.PG_BIN;
  const [newest] = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  return newest ? join(DEBIAN, newest, 'bin') : '';
}

/** Postgres refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** Below the ports that the system hands out, so that no other test is given it while its server starts or restarts. */
async function freePort() {
  const port = randomInt(20_000, 32_000);
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if (error.code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(server.close(), 'close');
  return port;
}

async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'skyhelm-postgres-'));
  const [data, passwordFile] = [join(folder, 'data'), join(folder, 'password')];
  const [user, port, password] = [unprivilegedUser(), await freePort(), randomBytes(12).toString('hex')];
  const run = (program, ...args) =>
    execFileSync(join(binaryFolder(), program), ['-D', data, ...args], { ...user, cwd: folder, stdio: 'pipe' });

  writeFileSync(passwordFile, password);
  if (user) for (const path of [folder, passwordFile]) chownSync(path, user.uid, user.gid);
  run('initdb', '-U', 'postgres', '-A', 'scram-sha-256', '--pwfile', passwordFile, '-E', 'UTF8', '--no-locale', '-N');

  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const server = {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    start: () => void run('pg_ctl', 'start', '-w', '-t', '240', '-l', join(folder, 'log'), '-o', options),
    /** Ends it with no checkpoint, so that the next start has to recover. */
    crash: () => void run('pg_ctl', 'stop', '-w', '-m', 'immediate'),
    remove() {
      if (existsSync(join(data, 'postmaster.pid'))) server.crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  server.start();
  return server;
}

module.exports = { binaryFolder, freePort, startPostgres, unprivilegedUser };
