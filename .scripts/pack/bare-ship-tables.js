const { join } = require('node:path');
const { ROOT } = require('../libraries');

/** What only a reader of the catalog needs. A magic item's summary stays, since a sheet's trace quotes it. */
const isProse = (kind, field) =>
  ['figureSources', 'leftToGameMaster', 'traits'].includes(field) || (field === 'summary' && kind !== 'magic-items');

/** Gives a book's `sheet` entry its tables as plain rows without prose, which takes a third off its bundle. */
const bareShipTables = {
  name: 'bare-ship-tables',
  setup(build) {
    build.onResolve({ filter: /^\.\/data\/ship-tables$/ }, ({ resolveDir, path }) => ({
      path: join(resolveDir, path).slice(ROOT.length),
      namespace: 'bare',
    }));
    build.onLoad({ filter: /./, namespace: 'bare' }, ({ path }) => {
      const tables = Object.entries(require(ROOT + path).SHIP_TABLES).map(([kind, { rows }]) => [
        kind,
        { rows: rows.map((row) => Object.fromEntries(Object.entries(row).filter(([field]) => !isProse(kind, field)))) },
      ]);
      return { contents: `export const SHIP_TABLES = ${JSON.stringify(Object.fromEntries(tables))};` };
    });
  },
};

module.exports = { bareShipTables };
