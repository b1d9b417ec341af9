// `npm run pack:libraries -- DIR` writes the tarballs of skyhelm-rules and skyhelm-client into DIR.
const { execFileSync, execSync } = require('node:child_process');
const { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join, resolve } = require('node:path');
const { rollup } = require('rollup');
const { dts } = require('rollup-plugin-dts');
const { license, version } = require('../package.json');
const { LIBRARIES, ROOT, subpathOf } = require('./libraries');
const { bundleCode } = require('./pack/bundle-code');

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
