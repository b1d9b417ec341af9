// The two packages: where each entry's source is, and what its package.json says.
const { existsSync, readdirSync } = require('node:fs');
const { join } = require('node:path');

const ROOT = join(__dirname, '..');

/** Every folder of the rules with an `index.ts` is an entry, and a book's `sheet.ts` is another. */
function rulesEntries() {
  const names = readdirSync(join(ROOT, 'src/rules')).flatMap((folder) => [`${folder}/index`, `${folder}/sheet`]);
  return ['index', 'registry', ...names].filter((name) => existsSync(join(ROOT, 'src/rules', `${name}.ts`)));
}

const LIBRARIES = [
  {
    name: 'skyhelm-rules',
    description: 'The rules of D&D 5e ships from five fan rulebooks: building, travel, combat and exact odds',
    folder: 'src/rules',
    entries: rulesEntries(),
  },
  {
    name: 'skyhelm-client',
    description: 'A typed client for a Skyhelm server',
    folder: 'src/client',
    entries: ['index'],
  },
];

const subpathOf = (entry) => `./${entry}`.replace(/\/index$/, '');

/** What a bundler needs to take the packages from their source: `skyhelm-rules/naval` is `src/rules/naval/index.ts`. */
const SOURCE_ALIASES = Object.fromEntries(
  LIBRARIES.flatMap(({ name, folder, entries }) =>
    entries.map((entry) => [name + subpathOf(entry).slice(1), join(ROOT, folder, `${entry}.ts`)]),
  ),
);

module.exports = { LIBRARIES, ROOT, SOURCE_ALIASES, subpathOf };
