const { KINDS } = require('../../../dist/src/rules/core/catalog/kinds');
const { FRESH } = require('../harness/connection');
const { againstBare, repeat } = require('../harness/load');
const { graphql, RULESETS } = require('../harness/requests');

const ENTRIES = RULESETS.flatMap(({ catalog }) =>
  KINDS.flatMap((kind) => catalog.list(kind).map((entry) => ({ ...entry, kind }))),
);
const HULLS = ENTRIES.filter(({ kind }) => kind === 'hulls');
const HULL_FIELDS = 'id name ac hp damageThreshold tonnage cargoTons crewMin crewMax lengthFt beamFt costGp';

const get = (path) => ({ path });

const records = () => ENTRIES.map(({ ruleset, kind, id }) => get(`/v1/rulesets/${ruleset}/${kind}/${id}`));

const lists = (mostGp) =>
  HULLS.map(({ ruleset, hp }, index) => {
    const sort = ['-hp', 'name', 'costGp'][index % 3];
    return get(`/v1/rulesets/${ruleset}/hulls?hp.gte=${hp}&costGp.lte=${mostGp}&sort=${sort}&limit=20`);
  });

/** Names as a user types them: whole, unfinished, and with a slip. There are more than the server keeps pages. */
const QUERIES = [
  ...new Set(
    ENTRIES.flatMap(({ name }) => [
      ...[name, name.toLowerCase(), name.slice(0, -2), name.split(' ').at(-1)],
      name.replace(/(\w{3})\w/, '$1'),
    ]).filter((q) => q.length >= 3),
  ),
];

const searches = (queries) => queries.map((q) => get(`/v1/search?q=${encodeURIComponent(q)}&limit=20`));

const graphqlRecords = () =>
  HULLS.map(({ ruleset, id }) =>
    graphql(`query ($ruleset: ID!, $id: ID!) { hull(ruleset: $ruleset, id: $id) { ${HULL_FIELDS} } }`, { ruleset, id }),
  );

const hullPages = (limit, fields) =>
  ['name', '-hp', 'costGp', '-tonnage'].flatMap((sort) =>
    ['wayfarer', 'concordance'].map((ruleset) =>
      graphql(
        `query ($ruleset: ID!, $sort: String) { hulls(ruleset: $ruleset, sort: $sort, limit: ${limit}) { items { ${fields} } total } }`,
        { ruleset, sort },
      ),
    ),
  );

const graphqlSearches = () =>
  QUERIES.map((q) =>
    graphql('query ($q: String!) { search(q: $q, limit: 20) { items { id name url } total } }', { q }),
  );

const neverSeenQuery = () => [
  graphql(`query Q${FRESH} { hull(ruleset: "wayfarer", id: "galleon") { ${HULL_FIELDS} } }`),
];

module.exports = {
  'Catalog record': againstBare(records, 0.7),
  'Filtered list, seen before': againstBare(() => lists(100_000), 0.5),
  'Filtered list, never seen': againstBare(() => lists(FRESH), 0.5),
  'List of 200 entries at most': againstBare(
    () => RULESETS.map(({ id }) => get(`/v1/rulesets/${id}/rulings?limit=200`)),
    0.5,
    0.5,
  ),
  'Search, seen before': againstBare(() => searches(repeat(100, (index) => QUERIES[index * 23])), 0.5),
  'Search, never seen': againstBare(() => searches(QUERIES), 0.5),
  'GraphQL record': againstBare(graphqlRecords, undefined, 0.5),
  'GraphQL, 20 hulls of 12 fields': againstBare(() => hullPages(20, HULL_FIELDS), 0.25),
  'GraphQL, all hulls with their weapons': againstBare(
    () => hullPages(200, `${HULL_FIELDS} armament { count weapon { name costGp } }`),
    undefined,
    0.5,
  ),
  'GraphQL search': againstBare(graphqlSearches, undefined, 0.5),
  'GraphQL record, in a query never seen': againstBare(neverSeenQuery, undefined, 0.5),
};
