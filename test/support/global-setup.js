require('./quick-wasm');

// Child processes inherit these. A worker thread reads them only if it is given `execArgv` or `env`.
module.exports = () => {
  const preloads = ['./typescript-hook', './quick-wasm'].map(
    (name) => `--require ${JSON.stringify(require.resolve(name))}`,
  );
  process.env.NODE_OPTIONS = [process.env.NODE_OPTIONS ?? '', ...preloads].join(' ').trim();
};
