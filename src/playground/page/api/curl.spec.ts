import { execFileSync } from 'node:child_process';
import { curlOf } from './curl';

it('gives curl the very body, whatever a shell would make of its text', () => {
  const body = { name: `O'Hara's $(echo no) \`echo no\` "$HOME" \\ ! ; \n '' é` };
  const command = curlOf({ path: '/v1/maps', body }, 'http://localhost:3000');
  const printed = execFileSync('sh', ['-c', `curl() { printf '%s\\n' "$@"; }\n${command}`], { encoding: 'utf8' });
  const [url, , , , sent, rest] = printed.split('\n');
  expect([url, JSON.parse(sent), rest]).toEqual(['http://localhost:3000/v1/maps', body, '']);
});
