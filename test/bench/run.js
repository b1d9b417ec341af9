// `npm run bench`. docs/performance.md describes the method.
const { parseArgs } = require('node:util');
const { Rig } = require('./harness/rig');
const { markdownOf } = require('./harness/table');

const USUAL =
  'start package catalog calculations graphql battles analysis storage world files guards limits streams'.split(' ');
const GROUPS = [...USUAL, 'captains', 'soak'];

const HELP = `Usage: npm run bench -- [group ...] [options]

Groups: ${USUAL.join(', ')}; and captains and soak, which run only when named.

  --seconds N     How long to measure a rate (1). The soak lasts 300 times as long.
  --match TEXT    Only the scenarios whose name matches this regular expression.
  --all           A row for every calculation of every book.
  --cpu           Compare the CPU time of each request in place of rates, for a busy machine.
  --profile DIR   Write a CPU profile of the server for each rate.`;

const OPTIONS = {
  seconds: { type: 'string', default: '1' },
  match: { type: 'string', default: '' },
  all: { type: 'boolean' },
  cpu: { type: 'boolean' },
  profile: { type: 'string' },
  help: { type: 'boolean' },
};

function readArguments() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const unknown = positionals.find((group) => !GROUPS.includes(group));
  if (unknown) throw new Error(`There is no group "${unknown}".\n\n${HELP}`);
  const seconds = Number(values.seconds);
  if (!(seconds >= 0.01 && seconds <= 60)) throw new Error('--seconds must be a number from 0.01 to 60.');
  return { ...values, seconds, match: new RegExp(values.match, 'i'), groups: positionals.length ? positionals : USUAL };
}

/** A scenario that fails is a row too, so that one failure does not lose the others' figures. */
async function rowsOf(name, scenario, rig) {
  const began = performance.now();
  const rows = await scenario(rig, name).catch((error) => ({ name, failure: error.message }));
  console.error(`${name}: ${rows.failure ?? `${((performance.now() - began) / 1000).toFixed(1)} s`}`);
  return [rows].flat();
}

async function main() {
  const options = readArguments();
  if (options.help) return console.log(HELP);
  const rig = new Rig(options);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => rig.close().then(() => process.exit(1)));
  const rows = [];
  try {
    for (const group of options.groups) {
      for (const [name, scenario] of Object.entries(require(`./scenarios/${group}`))) {
        if (options.match.test(name)) rows.push(...(await rowsOf(name, scenario, rig)));
      }
    }
  } finally {
    await rig.close();
  }
  console.log(markdownOf(rows, options));
  if (rows.some(({ failure }) => failure)) process.exitCode = 1;
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
