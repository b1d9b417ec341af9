// Bundles the web page into dist/page, where the server reads it. The build and the page's tests both call this.
const { join } = require('node:path');

module.exports = function buildPage() {
  require('esbuild').buildSync({
    absWorkingDir: join(__dirname, '..'),
    entryPoints: ['index.html', 'icon.svg', 'main.ts', 'main.css'].map((name) => `src/playground/page/${name}`),
    loader: { '.html': 'copy', '.svg': 'copy' },
    outdir: 'dist/page',
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
  });
};
