// Child processes inherit this. A worker thread reads it only if it is given `execArgv` or `env`.
module.exports = () => {
  const hook = JSON.stringify(require.resolve('./typescript-hook'));
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --require ${hook}`.trim();
};
