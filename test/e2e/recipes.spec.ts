import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { useApp } from '../support/app';

const root = join(__dirname, '..', '..');

describe('the recipes', () => {
  const api = useApp();
  const folder = mkdtempSync(join(tmpdir(), 'skyhelm-recipes-'));
  const node = async (...args) =>
    (await promisify(execFile)(process.execPath, args, { cwd: folder, env: { SKYHELM_URL: api.url } })).stdout;

  beforeAll(() => {
    cpSync(join(root, 'docs', 'recipes'), folder, { recursive: true });
    symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  it('prices a ship through a client generated from the OpenAPI file', async () => {
    await node(
      'node_modules/openapi-typescript/bin/cli.js',
      `${api.url}/openapi.json`,
      '--default-non-nullable=false',
      '-o',
      'skyhelm.d.ts',
    );
    await node(
      'node_modules/typescript/bin/tsc',
      'character-sheet.ts',
      '--strict',
      '--skipLibCheck',
      '--module',
      'node16',
      '--types',
      'node',
    );
    const [, printed] = /```text\n([^`]*)```/.exec(readFileSync(join(root, 'docs', 'recipes.md'), 'utf8'));
    expect(await node('character-sheet.js')).toBe(printed);
  }, 120_000);

  it("plays a shot on the table's own dice, and hears every event once", async () => {
    const output = await node('tabletop.mjs');
    const ids = [...output.matchAll(/^(\d+)\. /gm)].map(([, id]) => Number(id));
    expect(output).toMatch(/Roll 1d20 for .*Roll 4d10 for .*\(own dice\)/s);
    expect(ids).toEqual(ids.map((_, index) => index + 1));
  });

  it('passes its repeatable tests', async () => {
    expect(await node('--test', '--test-reporter=tap', 'seeded.test.mjs')).toMatch(/# pass 3\n# fail 0/);
  });
});
