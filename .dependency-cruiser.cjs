const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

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
      { pathNot: ['^src/', '^(node:)?crypto$', 'node_modules/(fastest-levenshtein|lru-cache)/'] },
    ),
    forbid(
      'books-apart',
      'A ruleset imports core and never another ruleset, and core imports none.',
      { path: '^src/rules/([^/]+)/' },
      { path: '^src/rules/', pathNot: '^src/rules/($1|core)/' },
    ),
    forbid(
      'books-by-registry',
      'The service reaches a book only through the registry.',
      { path: '^(src|migrations)/', pathNot: '^src/rules/' },
      { path: '^src/rules/[^/]+/', pathNot: '^src/rules/core/' },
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
    forbid('no-cycles', 'Files that import each other, if only for types.', { path: '^src/' }, { circular: true }),
    {
      ...forbid(
        'no-module-cycles',
        'Folders of src that import each other.',
        { path: '^src/[^/]+$' },
        { circular: true },
      ),
      scope: 'folder',
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.spec\\.ts$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
