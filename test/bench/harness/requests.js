// The requests that several areas share.
const { camelCase, pascalCase } = require('../../../dist/src/rules/core/ids');
const { fieldsOf } = require('../../../dist/src/rules/core/shapes/shape');
const { CALCULATIONS, calculationIn, RULESETS, rulesetNamed } = require('../../../dist/src/rules/registry');
const { call, FRESH } = require('./connection');
const { repeat } = require('./load');

const BOOKS = [...CALCULATIONS.values()].flat();

const bookOf = (ruleset, name) => calculationIn(rulesetNamed(ruleset), name);

const graphql = (query, variables, key) => ({
  path: '/graphql',
  body: { query, variables },
  key,
  failure: '"errors":[',
});

/** Every field of a shape. */
const selectionOf = (shape) =>
  `{ ${fieldsOf(shape)
    .map(({ name, shape: nested }) => (nested ? `${name} ${selectionOf(nested)}` : name))
    .join(' ')} }`;

/** Each has a seed that has never been sent. */
const bodyOf = ({ ruleset, calculation }, input) => ({
  ruleset: ruleset.id,
  ...input,
  ...(!calculation.exact && { dice: { seed: FRESH } }),
});

/** A calculation's examples. Half of a book's sheets are its examples, and half its printed hulls. */
function bodiesOf(book) {
  const { examples } = book.calculation;
  const hulls = book.name === 'sheet' ? book.ruleset.catalog.list('hulls') : [];
  const mixed = hulls.flatMap(({ id }, index) => [examples[index % examples.length], { ship: { hull: id } }]);
  return (hulls.length > 0 ? mixed : examples).map((input) => bodyOf(book, input));
}

const overRest = ({ name }, body) => ({ path: `/v1/calculations/${name}`, body });

const overGraphql = ({ name, answer }, input, selection = selectionOf(answer)) =>
  graphql(`query ($input: ${pascalCase(name)}Request!) { ${camelCase(name)}(input: $input) ${selection} }`, { input });

/** The book's own example of two equal ships, or more of the same. */
function fleetOf(ruleset, count = 2) {
  const { ships } = rulesetNamed(ruleset).combat.examples[0];
  return repeat(count, (index) => ({ ...ships[index % 2], key: `s${index}` }));
}

/** A new campaign. `below` makes a request under its path, with its key. */
async function newCampaign(server, ruleset = 'wayfarer') {
  const { id, gmKey: key } = (await call(server, { path: '/v1/campaigns', body: { name: 'Bench', ruleset } })).json();
  const below = (path, body, method) => ({ path: `/v1/campaigns/${id}${path}`, body, method, key });
  return { id, key, below, send: async (...request) => (await call(server, below(...request))).json() };
}

/** A campaign with a stored duel, whose own path is `path`. */
async function newBattle(server, ruleset = 'wayfarer') {
  const campaign = await newCampaign(server, ruleset);
  const encounter = await campaign.send('/encounters', { ships: fleetOf(ruleset), dice: { seed: 'bench' } });
  return { ...campaign, encounter, path: `/encounters/${encounter.id}` };
}

/** A command that can be sent at any time, and any number of times. */
const ADJUST = { ship: 's0', action: 'adjust', note: `Note ${FRESH}` };

/** One scenario for each book, with its id in the name. */
const inEachBook = (name, scenarioOf) =>
  Object.fromEntries(RULESETS.map(({ id }) => [`${name}, ${id}`, scenarioOf(id)]));

module.exports = {
  ...{ ADJUST, BOOKS, RULESETS, bodiesOf, bodyOf, bookOf, fleetOf, inEachBook },
  ...{ graphql, newBattle, newCampaign, overGraphql, overRest },
};
