require('../../test/support/typescript-hook');
const { mkdirSync, writeFileSync } = require('node:fs');
const { dirname } = require('node:path');
const esbuild = require('esbuild');
const { ROOT } = require('../libraries');
const { bareShipTables } = require('./bare-ship-tables');
const { setNotesAside } = require('./set-notes-aside');
const { shorten } = require('./shorten');

/** A user's bundler would drop each of these with a warning, since the package says that it has no side effects. */
const BARE_IMPORT = /^import "[^"]+";\n/gm;

/** Gives the packages that went into the bundle. */
async function bundleCode({ folder, entries }, outdir) {
  const { metafile, outputFiles } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: entries.map((entry) => ({ in: `${folder}/${entry}.ts`, out: entry })),
    outdir,
    chunkNames: 'chunks/[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2023',
    minifySyntax: true,
    write: false,
    metafile: true,
    plugins: [bareShipTables, setNotesAside()],
  });
  for (const { path, text } of outputFiles) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, await shorten(text.replace(BARE_IMPORT, '')));
  }
  const paths = Object.keys(metafile.inputs).map((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1]);
  return [...new Set(paths.filter(Boolean))];
}

module.exports = { bundleCode };
