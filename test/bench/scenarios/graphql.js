const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { isDeepStrictEqual } = require('node:util');
const { buildClientSchema, getIntrospectionQuery, printSchema } = require('graphql');
const { call, FRESH } = require('../harness/connection');
const { againstBare, httpLoad, measure, rateRow } = require('../harness/load');
const { bodiesOf, bookOf, BOOKS, graphql, overGraphql } = require('../harness/requests');
const { summaryOf } = require('../harness/table');

const SHEET = `{ legal problems { path message } stats { ac hp damageThreshold cargoTons crewMin crewMax speedHexes }
  weapons { key id } budgets { id used max } cost { totalGp } warnings trace { rule text } }`;

const againstStockNest = (reword) => async (rig, name) => {
  const server = await rig.server();
  const schemaFile = join(rig.folder(), 'schema.graphql');
  const { data } = (await call(server, graphql(getIntrospectionQuery()))).json();
  writeFileSync(schemaFile, printSchema(buildClientSchema(data)));
  const peer = await rig.stockNest({ SCHEMA_FILE: schemaFile });

  const book = bookOf('wayfarer', 'sheet');
  const requests = bodiesOf(book).map((body) => overGraphql(book, body, SHEET));
  const answers = [await call(server, requests[0]), await call(peer, requests[0])].map(({ json }) => json());
  if (!isDeepStrictEqual(...answers)) throw new Error('The two servers answer differently.');
  const loads = [server, peer].map((one) => httpLoad(one, requests.map(reword)));
  const [ours, theirs] = await measure(rig, name, loads, 2);
  await peer.stop();
  return rateRow(name, ours, theirs, 'stock Nest', 2);
};

/** Each sending has an alias of its own, so that no cache knows the query. */
const neverSeen = ({ body, ...request }) => ({
  ...request,
  body: { ...body, query: body.query.replace('legal', `legal again${FRESH}: legal`) },
});

/** Each asks for every field of the answer, in each book that has the calculation. */
async function everyCalculation(rig, name) {
  const light = BOOKS.filter(({ calculation }) => !calculation.heavy);
  const rows = [];
  for (const part of new Set(light.map((book) => book.name))) {
    const books = light.filter((book) => book.name === part);
    const requests = books.flatMap((book) => bodiesOf(book).map((body) => overGraphql(book, body)));
    rows.push({ ...(await againstBare(() => requests, undefined, 0.1)(rig, `GraphQL \`${part}\``)), part });
  }
  return rig.options.all ? rows : summaryOf(name, rows);
}

module.exports = {
  'GraphQL `sheet`': againstStockNest((request) => request),
  'GraphQL `sheet`, in a query never seen': againstStockNest(neverSeen),
  'GraphQL calculations': everyCalculation,
};
