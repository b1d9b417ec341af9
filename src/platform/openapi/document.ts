import { ERROR_CODES, problemType } from '../errors/problem-types';
import { DECLARED_ROUTES } from '../http/route';
import { VERSION } from '../version';
import { Components } from './components';
import { operationOf } from './operation';

const DESCRIPTION = [
  'The rules of D&D 5e ships that sail seas, skies and space. The same API is at [/graphql](/graphiql).',
  '',
  'A schema here has the fields of every book. One that the chosen book has no use for is a 422.',
  'Errors are RFC 9457 problems, each with one of these codes:',
  '',
  '| Status | Code | Meaning |',
  '| --- | --- | --- |',
  ...ERROR_CODES.map(problemType).map(({ status, code, description }) => `| ${status} | \`${code}\` | ${description} |`),
].join('\n');

/** The OpenAPI document of every route that has a tag. */
export function openApiDocument(): object {
  const components = new Components();
  const routes = DECLARED_ROUTES.filter(({ tag }) => tag);
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method.toLowerCase()] = operationOf(route, components);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Skyhelm', version: VERSION, description: DESCRIPTION, license: { name: 'MIT', identifier: 'MIT' } },
    servers: [{ url: '/' }],
    tags: [...new Set(routes.map(({ tag }) => tag))].map((name) => ({ name })),
    paths,
    components: {
      securitySchemes: { key: { type: 'http', scheme: 'bearer', description: "A campaign's key, or the admin key." } },
      schemas: components.schemas,
    },
  };
}
