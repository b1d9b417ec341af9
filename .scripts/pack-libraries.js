// `npm run pack:libraries -- DIR` writes the tarballs of skyhelm-rules and skyhelm-client into DIR.
require('../test/support/typescript-hook');
const { execFileSync, execSync } = require('node:child_process');
const { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join, resolve } = require('node:path');
const esbuild = require('esbuild');
const { rollup } = require('rollup');
const { dts } = require('rollup-plugin-dts');
const { license, version } = require('../package.json');
const { LIBRARIES, ROOT, subpathOf } = require('./libraries');

/** What only a reader of the catalog needs. A magic item's summary stays, since a sheet's trace quotes it. */
const isProse = (kind, field) =>
  ['figureSources', 'leftToGameMaster', 'traits'].includes(field) || (field === 'summary' && kind !== 'magic-items');

/** Gives a book's `sheet` entry its tables as plain rows without prose, which takes a third off its bundle. */
const bareShipTables = {
  name: 'bare-ship-tables',
  setup(build) {
    build.onResolve({ filter: /^\.\/data\/ship-tables$/ }, ({ resolveDir, path }) => ({
      path: join(resolveDir, path).slice(ROOT.length),
      namespace: 'bare',
    }));
    build.onLoad({ filter: /./, namespace: 'bare' }, ({ path }) => {
      const tables = Object.entries(require(ROOT + path).SHIP_TABLES).map(([kind, { rows }]) => [
        kind,
        { rows: rows.map((row) => Object.fromEntries(Object.entries(row).filter(([field]) => !isProse(kind, field)))) },
      ]);
      return { contents: `export const SHIP_TABLES = ${JSON.stringify(Object.fromEntries(tables))};` };
    });
  },
};

/** Gives the packages that went into the bundle. */
async function bundleCode({ folder, entries }, outdir) {
  const { metafile } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: entries.map((entry) => ({ in: `${folder}/${entry}.ts`, out: entry })),
    outdir,
    chunkNames: 'chunks/[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2023',
    metafile: true,
    plugins: [bareShipTables],
  });
  const paths = Object.keys(metafile.inputs).map((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1]);
  return [...new Set(paths.filter(Boolean))];
}

function emitDeclarations(outDir) {
  const files = LIBRARIES.flatMap(({ folder, entries }) => entries.map((entry) => join(ROOT, folder, `${entry}.ts`)));
  const compilerOptions = { declaration: true, emitDeclarationOnly: true, noCheck: true, rootDir: ROOT, outDir };
  const config = {
    extends: join(ROOT, 'tsconfig.json'),
    compilerOptions: { ...compilerOptions, types: [] },
    files,
    include: [],
  };
  mkdirSync(outDir);
  writeFileSync(join(outDir, 'tsconfig.json'), JSON.stringify(config));
  execFileSync(process.execPath, [require.resolve('typescript/bin/tsc'), '-p', outDir], { stdio: 'inherit' });
}

async function bundleTypes({ folder, entries }, declarations, dir) {
  const input = Object.fromEntries(entries.map((entry) => [entry, join(declarations, folder, `${entry}.d.ts`)]));
  const bundle = await rollup({ input, plugins: [dts()] });
  await bundle.write({ dir, entryFileNames: '[name].d.ts', chunkFileNames: 'chunks/[name]-[hash].d.ts' });
}

function licenceOf(name) {
  const folder = join(ROOT, 'node_modules', name);
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  return `\n\nThis package bundles ${name}, under these terms:\n\n${readFileSync(join(folder, file), 'utf8')}`;
}

function writePapers({ name, description, folder, entries }, bundled, dir) {
  const exported = entries.map((entry) => [subpathOf(entry), { types: `./${entry}.d.ts`, default: `./${entry}.js` }]);
  const exports = { ...Object.fromEntries(exported), './package.json': './package.json' };
  const manifest = { name, version, description, license, type: 'module', sideEffects: false, exports };
  writeFileSync(join(dir, 'package.json'), JSON.stringify(manifest, null, 2));
  writeFileSync(join(dir, 'NOTICE'), readFileSync(join(ROOT, 'NOTICE'), 'utf8') + bundled.map(licenceOf).join(''));
  cpSync(join(ROOT, 'LICENSE'), join(dir, 'LICENSE'));
  cpSync(join(ROOT, folder, 'README.md'), join(dir, 'README.md'));
}

async function main(destination) {
  const work = mkdtempSync(join(tmpdir(), 'skyhelm-libraries-'));
  try {
    mkdirSync(destination, { recursive: true });
    emitDeclarations(join(work, 'types'));
    for (const library of LIBRARIES) {
      const dir = join(work, library.name);
      const bundled = await bundleCode(library, dir);
      await bundleTypes(library, join(work, 'types'), dir);
      writePapers(library, bundled, dir);
      const env = { ...process.env, npm_config_pack_destination: destination };
      console.log(join(destination, execSync('npm pack --silent', { cwd: dir, env, encoding: 'utf8' }).trim()));
    }
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

void main(resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? '.'));
