// Turns the service's routes into the client's table of operations and its types.
require('../src/create-app');
const { DECLARED_ROUTES } = require('../src/platform/http/route');
const { ENTRY_SHAPES } = require('../src/rules/core/catalog/entries');
const { camelCase, pascalCase } = require('../src/rules/core/ids');
const { unionForm } = require('../src/rules/core/shapes/form');
const { fieldsOf, titleOf } = require('../src/rules/core/shapes/shape');
const { CALCULATIONS } = require('../src/rules/registry');
const { comment, Declarations, literals } = require('./declarations');

const IN_CAMPAIGN = '/v1/campaigns/:campaignId';
/** These take the book's own types, and the client has them by hand. */
const BY_BOOK = /^\/v1\/(calculations\/(?!batch)|rulesets\/:ruleset\/(?!schemas))/;

const BOOK_TYPES = {
  Ship: "T['ship']",
  ShipCondition: "NonNullable<T['ship']['condition']>",
  Entrant: "T['entrant']",
  Command: "T['command']",
  Option: "T['option']",
  EncounterState: "T['state']",
  EncounterEvent: "T['event']",
  SheetAnswer: "T['calculations']['sheet']['answer']",
  ...Object.fromEntries(
    Object.entries(ENTRY_SHAPES).map(([kind, shape]) => [titleOf(shape).name, `T['catalog']['${kind}']['entry']`]),
  ),
};

function signature(types, { name, path, summary, choices, body, file, query, answer, produces }) {
  const ids = [...path.replace(IN_CAMPAIGN, '').matchAll(/:(\w+)/g)].map(([, id]) => id);
  const parameters = ids.map((id) => `${id}: ${choices?.[id] ? literals(choices[id]) : 'string'}`);
  const given = (label, shape, last) => {
    const optional = last && !fieldsOf(shape).some(({ required }) => required);
    return `${label}${optional ? '?' : ''}: Given<${types.of(shape, titleOf(shape)?.name ?? pascalCase(name) + pascalCase(label))}>`;
  };
  if (file) parameters.push('file: FileBody');
  else if (body) parameters.push(given('body', body, !query));
  if (query) parameters.push(given('query', query, true));
  const other = produces?.every((type) => type.endsWith('json')) ? 'unknown' : 'string';
  const answered = answer
    ? types.of(answer, titleOf(answer)?.name ?? `${pascalCase(name)}Answer`)
    : produces
      ? other
      : 'void';
  return `${comment(summary, '  ')}  ${name}(${[...parameters, 'options?: CallOptions'].join(', ')}): Promise<${answered}>;\n`;
}

function row({ name, method, path, body, file, query, answer, produces }) {
  const takes = [file ? 'file' : body && 'body', query && 'query'].filter(Boolean);
  const text = !answer && produces?.some((type) => !type.endsWith('json'));
  return `  ${name}: ${JSON.stringify({ method, path, takes, text: text || undefined })},\n`;
}

module.exports = function clientOperations() {
  const types = new Declarations({
    fieldsOf: (shape) => unionForm(shape).fields,
    given: (shape) => BOOK_TYPES[titleOf(shape)?.name],
    idType: (kind) => `T['catalog']['${kind}']['id']`,
    generic: true,
  });
  const routes = DECLARED_ROUTES.filter(({ tag, path }) => tag && path.startsWith('/v1/') && !BY_BOOK.test(path));
  routes.sort((a, b) => (a.path + a.method < b.path + b.method ? -1 : 1));
  const parts = Object.entries({ Server: false, Campaign: true }).map(([scope, inCampaign]) => {
    const own = routes.filter(({ path }) => path.startsWith(IN_CAMPAIGN) === inCampaign);
    return `export interface ${scope}Operations<T extends BookTypes> {\n${own.map((route) => signature(types, route)).join('')}}

export const ${scope.toUpperCase()}_OPERATIONS: Record<string, Operation> = {\n${own.map(row).join('')}};`;
  });
  const paths = [...CALCULATIONS.keys()].map((name) => `  ${camelCase(name)}: '/v1/calculations/${name}',\n`);
  parts.push(`export const CALCULATION_PATHS: Record<string, string> = {\n${paths.join('')}};`);
  const imports = `import type { BookTypes, Given } from '../rules/core/book/types';
import type { CallOptions, FileBody, Operation } from './operation';`;
  return `${[imports, ...types.texts.values(), ...parts].join('\n\n')}\n`;
};
