import { STATUS_CODES } from 'node:http';
import { defineShape, detailedSchema, fieldsOf, ownForm } from '../../rules/core';
import { PROBLEM_JSON } from '../errors/problem-body';
import { type ErrorCode, problemType } from '../errors/problem-types';
import { ProblemBody } from '../errors/problem.shapes';
import type { DeclaredRoute } from '../http/route';
import type { Components } from './components';

const TEXT = { type: 'string' };
const SECURITY = { required: [{ key: [] }], optional: [{}, { key: [] }] };

function pathParameters({ path, choices }: DeclaredRoute) {
  return [...path.matchAll(/:(\w+)/g)].map(([, name = '']) => ({ name, in: 'path', required: true, schema: { ...TEXT, enum: choices?.[name] } }));
}

function queryParameters({ query, moreQuery }: DeclaredRoute) {
  const shape = defineShape([...(query ? fieldsOf(query) : []), ...(moreQuery?.() ?? [])]);
  const { properties } = detailedSchema(ownForm(shape), 'request');
  return fieldsOf(shape).map(({ name, required, list }) => {
    const { title, description, ...schema } = properties[name] ?? {};
    return { name, in: 'query', description, required, explode: list ? false : undefined, schema };
  });
}

function headerParameters({ headers, cached }: DeclaredRoute) {
  const all = { ...headers, ...(cached && { 'If-None-Match': 'The ETag of a copy that you hold.' }) };
  return Object.entries(all).map(([name, description]) => ({ name, in: 'header', description, schema: TEXT }));
}

const contentOf = (types: readonly string[] = []) =>
  Object.fromEntries(types.map((type) => [type, { schema: type.endsWith('json') ? {} : TEXT }]));

function requestBody({ body, file, example, examples }: DeclaredRoute, components: Components) {
  if (!body) return file && { required: true, content: contentOf(file.types) };
  const named = examples && Object.fromEntries(Object.entries(examples).map(([name, value]) => [name, { value }]));
  const json = { schema: components.schemaOf(body, 'request'), example, examples: named };
  return { required: fieldsOf(body).some(({ required }) => required), content: { 'application/json': json } };
}

function codesOf({ path, body, file, key, problems = [] }: DeclaredRoute): Set<ErrorCode> {
  const codes = new Set<ErrorCode>(['invalid-request', 'rate-limited', ...problems]);
  if (path.includes(':')) codes.add('not-found');
  if (body || file) codes.add('too-large');
  if (key) codes.add('unauthorized').add('forbidden');
  return codes;
}

function responses(route: DeclaredRoute, components: Components) {
  const { status, answer, produces, cached } = route;
  // A generated client takes a second media type for a second type of the data, so beside JSON it is only named.
  const content = answer ? { 'application/json': { schema: components.schemaOf(answer, 'answer') } } : produces && contentOf(produces);
  const other = answer && produces ? `. With \`Accept: ${produces.join(', ')}\` it comes as that instead.` : '';
  const all: Record<number, { description?: string; content?: object }> = {
    [status]: { description: STATUS_CODES[status] + other, content },
  };
  if (route.otherStatus) all[route.otherStatus] = { description: STATUS_CODES[route.otherStatus], content };
  if (cached) all[304] = { description: 'The copy that you hold is current.' };
  const problem = { [PROBLEM_JSON]: { schema: components.schemaOf(ProblemBody, 'answer') } };
  for (const code of codesOf(route)) {
    const { status } = problemType(code);
    const earlier = all[status]?.description;
    all[status] = { description: `${earlier ? `${earlier}, ` : ''}\`${code}\``, content: problem };
  }
  return all;
}

/** A route as an OpenAPI operation. */
export function operationOf(route: DeclaredRoute, components: Components) {
  const { name, tag, summary, description, key } = route;
  return {
    operationId: name,
    tags: [tag],
    summary,
    description,
    security: key && SECURITY[key],
    parameters: [...pathParameters(route), ...queryParameters(route), ...headerParameters(route)],
    requestBody: requestBody(route, components),
    responses: responses(route, components),
  };
}
