import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, unprivilegedUser } from '../postgres/server';
import { removeFolder } from '../support/database';
import { eventually } from '../support/eventually';

/** The first block of code in this language on a page of the manual. */
export function fromManual(language: string, page = 'hosting.md'): string {
  const text = readFileSync(join(__dirname, '..', '..', 'docs', page), 'utf8');
  return text.split(`\`\`\`${language}\n`)[1].split('```')[0];
}

/** Runs a program in a folder of its own, until it listens. `settingsFor` gives the text of its file `settings`. */
async function start(program: string, args: string[], settingsFor: (port: number) => string, files = {}) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), `skyhelm-${program}-`)), await freePort()];
  chmodSync(folder, 0o777);
  for (const [name, text] of Object.entries({ ...files, settings: settingsFor(port) })) {
    writeFileSync(join(folder, name), text);
  }
  const env = { PATH: `${process.env.PATH}:/usr/sbin`, HOME: folder };
  const child = spawn(program, args, { ...unprivilegedUser(), cwd: folder, env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const exited = once(child, 'close');
  const listening = eventually(async () => {
    if (child.exitCode !== null) return;
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect').finally(() => socket.destroy());
  });
  await Promise.race([listening, exited]);
  if (child.exitCode !== null) throw new Error(`${program} did not start:\n${output}`);
  const stop = () => (child.kill('SIGKILL'), exited.then(() => removeFolder(folder)));
  return { port, url: `http://127.0.0.1:${port}`, stop };
}

/** These take a site as the manual has it, and change only its two addresses. */
export const startNginx = (site: string, upstream: string) =>
  start('nginx', ['-p', '.', '-c', 'settings', '-e', 'stderr'], (port) => {
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
    const local = site.replace('listen 80', `listen 127.0.0.1:${port}`).replace('127.0.0.1:3000', upstream);
    return `daemon off; master_process off; pid pid; events {} http { access_log off; ${temporary.join(' ')} ${local} }`;
  });

export const startCaddy = (site: string, upstream: string) =>
  start('caddy', ['run', '--adapter', 'caddyfile', '--config', 'settings'], (port) => {
    const local = site.replace('ships.example.com', `http://127.0.0.1:${port}`).replace('127.0.0.1:3000', upstream);
    return `{\nadmin off\ndefault_bind 127.0.0.1\n}\n${local}`;
  });

/** PgBouncer in transaction mode, with so few sessions that its clients must share them. */
export async function startPgBouncer(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const settingsFor = (port: number) =>
    [
      `[databases]\n* = host=${url.hostname} port=${url.port}\n[pgbouncer]`,
      `listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =`,
      'auth_type = scram-sha-256\nauth_file = users\npool_mode = transaction\ndefault_pool_size = 3\n',
    ].join('\n');
  const { port, stop } = await start('pgbouncer', ['settings'], settingsFor, {
    users: `"${url.username}" "${url.password}"\n`,
  });
  return { url: Object.assign(new URL(url), { port }).href, stop };
}
