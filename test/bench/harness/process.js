const { fork } = require('node:child_process');
const { once } = require('node:events');
const { SETTINGS } = require('../../../dist/src/platform/config/settings');

const INHERITED = Object.fromEntries(Object.entries(process.env).filter(([name]) => !(name in SETTINGS)));

/** Runs a script with the probe in it. `listening` gives the URL that it prints. */
function launch(script, settings = {}, nodeFlags = []) {
  const child = fork(script, {
    env: { ...INHERITED, PORT: '0', ...settings },
    execArgv: ['--require', require.resolve('./probe'), ...nodeFlags],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const died = exited.then(([code, signal]) => Promise.reject(new Error(`${script} exited with ${code ?? signal}.`)));
  const printed = new Promise((resolve) =>
    child.stdout.on('data', (line) => {
      const [, url] = /"url":"([^"]+)"/.exec(line) ?? [];
      if (url) resolve(url);
    }),
  );

  const waiting = [];
  child.on('message', ({ id, answer }) => waiting[id](answer));
  const answerTo = (question, detail) =>
    new Promise((resolve) => child.send({ id: waiting.push(resolve) - 1, question, detail }, () => {}));

  return {
    listening: Promise.race([printed, died]),
    ask: (question, detail) => Promise.race([answerTo(question, detail), died]),
    stop: () => (child.kill(), exited),
  };
}

module.exports = { launch };
