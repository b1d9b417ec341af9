// Follows a Dockerfile with no Docker engine. Each stage is a folder, and this machine stands in for the base image.
const { execSync } = require('node:child_process');
const { chownSync, cpSync, mkdirSync, readFileSync } = require('node:fs');
const { basename, join } = require('node:path');

const IS_ROOT = process.getuid?.() === 0;

function newStage(root, env) {
  const home = join(root, 'home', 'node');
  mkdirSync(home, { recursive: true });
  if (IS_ROOT) chownSync(home, 1000, 1000);
  return { root, options: { cwd: root, env: { ...env } } };
}

function copy({ options: { cwd } }, words, context, stages) {
  const from = words[0].startsWith('--from=') ? stages.get(words.shift().slice('--from='.length)).root : context;
  const target = words.pop();
  for (const source of words) {
    const to = join(cwd, target, target.endsWith('/') ? basename(source) : '');
    cpSync(join(from, source), to, { recursive: true, verbatimSymlinks: true });
  }
}

/** Gives the last stage: its `user`, `entrypoint` and `healthcheck`, and the `options` to spawn them with. */
function buildImage(context, folder, env) {
  const stages = new Map();
  let stage;
  const steps = {
    FROM: (_, [, , name = 'image']) => stages.set(name, (stage = newStage(join(folder, name), env))),
    WORKDIR: (path) => mkdirSync((stage.options.cwd = join(stage.root, path)), { recursive: true }),
    COPY: (_, words) => copy(stage, words, context, stages),
    RUN: (command) => execSync(command, { ...stage.options, stdio: 'pipe' }),
    ENV(_, words) {
      for (const [name, value] of words.map((word) => word.split('='))) {
        stage.options.env[name] = value.startsWith('/') ? join(stage.root, value) : value;
      }
    },
    USER(user) {
      const [uid, gid] = (stage.user = user).split(':').map(Number);
      if (IS_ROOT) Object.assign(stage.options, { uid, gid });
    },
    HEALTHCHECK: (text) => (stage.healthcheck = text.split('CMD ')[1]),
    ENTRYPOINT: (json) => (stage.entrypoint = JSON.parse(json)),
    VOLUME() {},
    EXPOSE() {},
  };
  const text = readFileSync(join(context, 'docker', 'Dockerfile'), 'utf8').replaceAll('\\\n', '');
  for (const [, name, rest] of text.matchAll(/^([^#\s]+) (.*)$/gm)) steps[name](rest, rest.split(' '));
  return stage;
}

module.exports = { buildImage };
