const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** The folders of src. Each may import only those before it, so they cannot form a circle. */
const MODULES = [
  ...['rules', 'client', 'platform', 'workers', 'campaigns', 'calculations', 'interchange', 'catalog'],
  ...['jobs', 'places', 'logbook', 'encounters', 'battle-map', 'campaign-files'],
];

const importsOnly = (from, allowed) =>
  forbid('no-module-cycles', 'A folder of src imports only those before it in MODULES.', from, {
    path: '^src/[^/]+/',
    pathNot: `^src/($1|${allowed.join('|')})/`,
  });

module.exports = {
  forbidden: [
    forbid(
      'pure-rules',
      'The rules know nothing of the service.',
      { path: '^src/rules/' },
      { path: '^(src|migrations|test)/', pathNot: '^src/rules/' },
    ),
    forbid(
      'no-io-in-rules',
      'The rules use no framework and no I/O.',
      { path: '^src/rules/' },
      { pathNot: ['^src/', 'node_modules/(@noble/hashes|fastest-levenshtein)/'] },
    ),
    forbid(
      'books-apart',
      'A ruleset imports core and never another ruleset, and core imports none.',
      { path: '^src/rules/([^/]+)/', pathNot: '^src/rules/(analysis|board|conversion|forms|world)/' },
      { path: '^src/rules/', pathNot: '^src/rules/($1|core)/' },
    ),
    forbid(
      'rules-by-entries',
      'The service imports only the entries of the rules, and reaches a book only through the registry.',
      { path: '^(src|migrations)/', pathNot: '^src/(rules|client)/' },
      { path: '^src/rules/', pathNot: '^src/rules/(registry|(core|board|conversion|world)/index)\.ts$' },
    ),
    forbid(
      'platform-below-features',
      'The platform knows no feature.',
      { path: '^src/platform/' },
      { path: '^src/', pathNot: '^src/(platform|rules)/' },
    ),
    forbid(
      'services-below-controllers',
      'Only a module imports a controller or resolver.',
      { path: '^src/', pathNot: '\\.module\\.ts$' },
      { path: '\\.(controller|resolver)\\.ts$' },
    ),
    forbid(
      'app-by-packages',
      'The app reaches the rules and the server only as skyhelm-rules and skyhelm-client.',
      { path: '^src/app/' },
      { path: '^src/', pathNot: '^src/app/' },
    ),
    forbid('no-cycles', 'Files that import each other, if only for types.', { path: '^src/' }, { circular: true }),
    ...MODULES.map((name, index) => importsOnly({ path: `^src/(${name})/` }, MODULES.slice(0, index))),
    importsOnly({ path: '^src/([^/]+)/', pathNot: `^src/(${MODULES.join('|')})/` }, MODULES),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.spec\\.ts$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
