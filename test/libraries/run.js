// Packs skyhelm-rules and skyhelm-client, installs them in an empty folder, and uses them. It needs Chromium.
require('../support/global-setup')();
require('../support/typescript-hook');
const assert = require('node:assert/strict');
const { execFile } = require('node:child_process');
const { once } = require('node:events');
const { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { createServer } = require('node:http');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { after, before, test } = require('node:test');
const { pathToFileURL } = require('node:url');
const { promisify } = require('node:util');
const { gzipSync } = require('node:zlib');
const { buildSync } = require('esbuild');
const { LIBRARIES, ROOT } = require('../../.scripts/libraries');
const { version } = require('../../package.json');
const { RULESETS } = require('../../src/rules/registry');
const { launchChromium } = require('../support/chromium');
const { freshDataFolder } = require('../support/database');
const { startServer } = require('../support/server-process');
const { bookAnswers, otherAnswers } = require('./answers');

const FOLDER = mkdtempSync(join(tmpdir(), 'skyhelm-consumer-'));
const TARBALLS = LIBRARIES.map(({ name }) => join(FOLDER, `${name}-${version}.tgz`));
const SETUPS = Object.fromEntries(RULESETS.map(({ id, combat }) => [id, combat.examples[0]]));

/** Without what `npm run` and the tests add, which would lead back to this project. */
const ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_)/.test(name)));

async function run(program, args, env) {
  try {
    return (await promisify(execFile)(program, args, { cwd: FOLDER, env: { ...ENV, ...env } })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

const tool = (name, ...args) => run(join(ROOT, 'node_modules', '.bin', name), args);
const load = (path) => import(pathToFileURL(join(FOLDER, path)).href);

function bundle(contents) {
  const options = { bundle: true, minify: true, format: 'esm', platform: 'browser', write: false };
  const { outputFiles, warnings } = buildSync({ ...options, stdin: { contents, resolveDir: FOLDER } });
  assert.deepEqual(warnings, []);
  return outputFiles[0].text;
}

before(async () => {
  await run(process.execPath, [join(ROOT, '.scripts', 'pack-libraries.js'), FOLDER], { INIT_CWD: FOLDER });
  cpSync(join(__dirname, 'consumer'), FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, 'package.json'), '{"type": "module"}');
  await run('npm', ['install', '--offline', '--no-audit', ...TARBALLS]);
});
after(() => rmSync(FOLDER, { recursive: true, force: true }));

test('they install nothing else, and carry their terms', () => {
  const installed = readdirSync(join(FOLDER, 'node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(installed, ['skyhelm-client', 'skyhelm-rules']);
  for (const name of installed)
    assert.match(readFileSync(join(FOLDER, 'node_modules', name, 'NOTICE'), 'utf8'), /Ronny Hart/);
});

test('publint and attw find nothing', async () => {
  for (const tarball of TARBALLS) {
    await tool('publint', 'run', tarball, '--strict');
    await tool('attw', tarball, '--profile', 'esm-only', '--no-definitely-typed');
  }
});

test("the types are each book's own", () =>
  tool('tsc', 'types.ts', '--noEmit', '--strict', '--module', 'node16', '--target', 'es2023'));

test("a book's sheets bundle to 60 kB, and the whole book to 200 kB", (context) => {
  for (const { id } of RULESETS) {
    const [sheets, whole] = [`${id}/sheet`, id].map(
      (entry) => gzipSync(bundle(`export * from 'skyhelm-rules/${entry}'`)).length,
    );
    context.diagnostic(`${id}: ${sheets} and ${whole} bytes`);
    assert.ok(sheets <= 60_000 && whole <= 200_000, `${id} takes ${sheets} and ${whole} bytes.`);
  }
});

/** Fails at the first answer that differs, by its name. */
function assertSame(packed, source) {
  assert.deepEqual([...packed.keys()], [...source.keys()]);
  for (const [name, text] of source) assert.equal(packed.get(name), text, name);
}

const fromSource = (entry) => require(`../../src/rules/${entry}`);

test('a book that is bundled alone answers as its source does', async () => {
  for (const ruleset of RULESETS) {
    const { id } = ruleset;
    writeFileSync(join(FOLDER, `${id}.min.js`), bundle(`export * from 'skyhelm-rules/${id}'`));
    assertSame(bookAnswers((await load(`${id}.min.js`))[id], ruleset), bookAnswers(fromSource(id)[id], ruleset));
  }
});

test('the other entries answer as their source does, and forms and schemas keep their descriptions', async () => {
  const { entries } = LIBRARIES.find(({ name }) => name === 'skyhelm-rules');
  const [packed, source] = [{}, {}];
  for (const entry of entries) {
    const name = entry.replace('/index', '');
    packed[name] = await load(`node_modules/skyhelm-rules/${entry}.js`);
    source[name] = fromSource(entry);
    assert.deepEqual(Object.keys(packed[name]), Object.keys(source[name]).sort(), entry);
  }
  for (const ruleset of RULESETS) assertSame(otherAnswers(packed, ruleset), otherAnswers(source, ruleset));
});

test('the sheet entry answers as the whole book does, for every printed entry', async () => {
  const outcome = (call, body) => {
    try {
      return call({ ...body, dice: { seed: 'same' } });
    } catch ({ code, errors }) {
      return { code, errors };
    }
  };
  for (const { id, calculations } of RULESETS) {
    const book = (await load(`node_modules/skyhelm-rules/${id}/index.js`))[id];
    const { sheet, fittings } = await load(`node_modules/skyhelm-rules/${id}/sheet.js`);
    const { ship } = SETUPS[id].ships[0];
    const each = (kind, make) => book.catalog.list(kind).map((entry) => make(entry.id));
    const lists = {
      weapons: 'weapons',
      ammunition: 'ammunition',
      modifications: 'modifications',
      equipment: 'equipment',
    };
    const ships = [
      ...Object.entries({ hulls: 'hull', creatures: 'creature', 'sample-ships': 'sampleShip' }).flatMap(
        ([kind, field]) => each(kind, (entry) => ({ [field]: entry })),
      ),
      ...Object.entries({ ...lists, 'magic-items': 'magicItems' }).flatMap(([kind, field]) =>
        each(kind, (entry) => ({ ...ship, [field]: [{ id: entry }] })),
      ),
      ...each('helms', (entry) => ({ ...ship, helm: { id: entry } })),
      ...each('spells', (entry) => ({ ...ship, characters: [{ key: 'ann', spells: [entry] }] })),
    ];
    const houseRules = book.catalog
      .list('rulings')
      .flatMap((one) => (one.options ? { id: one.id, value: one.options.at(-1) } : []));
    for (const body of [...calculations.sheet.examples, ...ships.map((one) => ({ ship: one })), { ship, houseRules }]) {
      assert.deepEqual(outcome(sheet, body), outcome(book.sheet, body));
    }
    assert.deepEqual(fittings({ ship }), book.fittings({ ship }));
  }
});

test('Chromium gives the same answers as Node, in a page and a worker, under a strict policy', async () => {
  const script = bundle("import './page.js'");
  const server = createServer(({ url }, response) => {
    const [type, text] =
      url === '/page.js' ? ['javascript', script] : ['html', '<script type="module" src="/page.js"></script>'];
    const policy = "default-src 'none'; script-src 'self'; worker-src 'self'";
    response
      .writeHead(200, { 'content-type': `text/${type}; charset=utf-8`, 'content-security-policy': policy })
      .end(text);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const inNode = (await load('seeded.js')).seededWork(SETUPS);
    assert.equal(await page.evaluate((setups) => globalThis.inPage(setups), SETUPS), inNode);
    assert.equal(await page.evaluate((setups) => globalThis.inWorker(setups), SETUPS), inNode);
  } finally {
    await browser.close();
    server.close();
  }
});

/** A line that logs and ends in a comment prints that comment. */
async function runExample(name, code, env) {
  writeFileSync(join(FOLDER, name), code);
  const printed = await run(process.execPath, [name], env);
  for (const [, shown] of code.matchAll(/console\.log\(.*\); \/\/ (.*)/g))
    assert.ok(printed.split('\n').includes(shown), `${name}: ${shown}\n${printed}`);
  return printed;
}

test("the manual's examples and recipes run", async (context) => {
  const data = await freshDataFolder();
  const server = await startServer(data.env);
  context.after(() => server.stop().then(data.drop));
  const env = { SKYHELM_URL: server.url };
  const docs = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  const pages = [
    'README.md',
    ...LIBRARIES.map(({ folder }) => `${folder}/README.md`),
    ...docs.map((name) => `docs/${name}`),
  ];
  for (const page of pages) {
    // The examples of a page are one program.
    const blocks = [...readFileSync(join(ROOT, page), 'utf8').matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
    if (blocks.some((code) => code.includes("from 'skyhelm-")))
      await runExample(`${page.replaceAll('/', '-')}.js`, blocks.join('\n'), env);
  }
  const recipe = (name) => runExample(name, readFileSync(join(ROOT, 'docs', 'recipes', name), 'utf8'), env);
  assert.equal(
    await recipe('character-sheet.mjs'),
    '8 hexes a round, 145100 gp, legal. Room for a heavy cannon: false.\nunknown-id: try tradesman\n',
  );
  assert.match(await recipe('seeded.test.mjs'), /pass 3\n. fail 0/);
  const table = await recipe('tabletop.mjs');
  const ids = [...table.matchAll(/^(\d+)\. /gm)].map(([, id]) => Number(id));
  assert.match(table, /Roll 1d20 for .*Roll 4d10 for .*\(own dice\)/s);
  assert.deepEqual(
    ids,
    ids.map((_, index) => index + 1),
  );
});
