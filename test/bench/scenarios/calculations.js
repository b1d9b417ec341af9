const { againstBare, bareLoad, httpLoad, measure, rateRow, repeat, run, tenfold } = require('../harness/load');
const { bodiesOf, bodyOf, bookOf, BOOKS, inEachBook, overRest } = require('../harness/requests');
const { summaryOf } = require('../harness/table');

const HEADLINE = ['sheet', 'travel', 'attack'];

const isLight = ({ calculation }) => !calculation.heavy && calculation.examples.length > 0;

const requestsOf = (book, more) => bodiesOf(book).map((body) => overRest(book, { ...body, ...more }));

let warm;

/** V8 takes several seconds to optimise five books' rules, which is longer than any one of them is measured. */
async function warmUp(rig) {
  const requests = BOOKS.filter(isLight).flatMap((book) => [
    ...requestsOf(book),
    ...requestsOf(book, { trace: false }),
  ]);
  const load = httpLoad(await rig.server(), requests);
  await run(load, rig.options.seconds * 10).finally(load.close);
}

const onceWarm = (scenario) => async (rig, name) => (warm ??= warmUp(rig)).then(() => scenario(rig, name));

/** With the trace on against the bare server, and with it off against the same book's sheet. */
async function measureOne(rig, book, scale) {
  const server = await rig.server();
  const [traced, sheets] = [requestsOf(book), requestsOf(bookOf(book.ruleset.id, 'sheet'), { trace: false })];
  const bare = await bareLoad(rig, traced);
  const untraced = [requestsOf(book, { trace: false }), sheets].map((requests) => ({
    ...httpLoad(server, requests),
    share: 0.3,
  }));
  const name = `\`${book.name}\`, ${book.ruleset.id}`;
  const [on, baseline, off, sheet] = await measure(rig, name, [httpLoad(server, traced), bare, ...untraced], scale);
  return {
    on: { ...rateRow(name, on, baseline, 'bare', 0.5), part: book.name },
    off: { ...rateRow(`${name}, trace off`, off, sheet, 'sheet', 0.5), part: book.name },
  };
}

const everyCalculation = (ruleset) => async (rig) => {
  const rows = [];
  for (const book of BOOKS.filter((book) => book.ruleset.id === ruleset && isLight(book))) {
    rows.push(await measureOne(rig, book, HEADLINE.includes(book.name) ? 0.5 : 0.15));
  }
  const [on, off] = [rows.map((row) => row.on), rows.map((row) => row.off).filter(({ part }) => part !== 'sheet')];
  if (rig.options.all) return [...on, ...off];
  return [
    ...on.filter(({ part }) => HEADLINE.includes(part)),
    summaryOf(
      `Other calculations, ${ruleset}`,
      on.filter(({ part }) => !HEADLINE.includes(part)),
    ),
    summaryOf(`Trace off, ${ruleset}`, off),
  ];
};

const inAllBooks = (name) => () => BOOKS.filter((book) => book.name === name).flatMap((book) => requestsOf(book));

function voyageOf(count) {
  const book = bookOf('wayfarer', 'travel');
  const legs = repeat(count, (index) => ({ kind: index % 2 ? 'air' : 'space', miles: 100 + index }));
  return overRest(book, bodyOf(book, { ...book.calculation.examples[0], legs }));
}

function batchOf(count) {
  const bodies = bodiesOf(bookOf('wayfarer', 'sheet'));
  const requests = repeat(count, (index) => ({ name: 'sheet', body: bodies[index % 20] }));
  return { path: '/v1/calculations/batch', body: { requests }, failure: '"type":"/problems/' };
}

module.exports = {
  ...inEachBook('Every calculation', (ruleset) => onceWarm(everyCalculation(ruleset))),
  ...Object.fromEntries(
    HEADLINE.map((name) => [`\`${name}\`, all books`, onceWarm(againstBare(inAllBooks(name), 0.5, 2))]),
  ),
  '`travel` of 100 legs': againstBare(() => [voyageOf(100)], undefined, 0.5),
  '`travel`, 100 legs against 10': tenfold(10, voyageOf),
  'Batch of 200 sheets': againstBare(() => [batchOf(200)], undefined, 0.5),
  'Batch, 200 sheets against 20': tenfold(20, batchOf),
};
