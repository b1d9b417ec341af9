// Bundles src/app into dist/app, where the server reads it. The build and the app's tests both call this.
const { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { basename, join } = require('node:path');
const { ROOT, SOURCE_ALIASES } = require('./libraries');

const OUT = join(ROOT, 'dist/app');

const urlOf = (path) => `/app/${basename(path)}`;

function bundle() {
  return require('esbuild').buildSync({
    absWorkingDir: ROOT,
    entryPoints: { main: 'src/app/main.tsx', worker: 'src/app/work/worker.ts', icon: 'src/app/icon.svg' },
    alias: SOURCE_ALIASES,
    loader: { '.svg': 'copy', '.woff2': 'file' },
    outdir: OUT,
    entryNames: '[name]-[hash]',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: ['chrome123', 'firefox121', 'safari17.5'],
    metafile: true,
    write: false,
  });
}

/** The terms of every package in the bundle, which must travel with it. */
function licensesOf({ inputs }) {
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  return [...folders]
    .sort()
    .map((folder) => {
      const read = (name) => readFileSync(join(ROOT, folder, name), 'utf8');
      const { name, license } = JSON.parse(read('package.json'));
      const texts = readdirSync(join(ROOT, folder))
        .filter((file) => /^licen[cs]e/i.test(file))
        .map(read);
      return [`${name} (${license})`, ...texts].join('\n\n');
    })
    .join('\n\n');
}

module.exports = function buildApp() {
  const { outputFiles, metafile } = bundle();
  const paths = Object.keys(metafile.outputs);
  const [script, worker, icon] = [/\/main-\w+\.js$/, /\/worker-\w+\.js$/, /\/icon-\w+\.svg$/].map((pattern) =>
    paths.find((path) => pattern.test(path)),
  );
  const { cssBundle, imports } = metafile.outputs[script];
  // A chunk that held only styles is empty.
  const preloads = imports.filter(({ kind, path }) => kind === 'import-statement' && metafile.outputs[path].bytes > 0);
  const head = [
    `<link rel="icon" href="${urlOf(icon)}" />`,
    `<link rel="stylesheet" href="${urlOf(cssBundle)}" />`,
    `<meta name="worker" content="${urlOf(worker)}" />`,
    `<script type="module" src="${urlOf(script)}"></script>`,
    ...preloads.map(({ path }) => `<link rel="modulepreload" href="${urlOf(path)}" />`),
  ];

  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(OUT, { recursive: true });
  // The main style sheet has the styles of every screen, so the screens' own are not needed.
  const wanted = outputFiles.filter(({ path }) => !path.endsWith('.css') || basename(path) === basename(cssBundle));
  for (const { path, contents } of wanted) writeFileSync(path, contents);
  writeFileSync(join(OUT, 'licenses.txt'), licensesOf(metafile));
  const page = readFileSync(join(ROOT, 'src/app/index.html'), 'utf8');
  writeFileSync(join(OUT, 'index.html'), page.replace('<!-- bundle -->', head.join('\n    ')));
};
