import Ajv from 'ajv/dist/2020';
import { ERROR_CODES } from '../../src/platform/errors/problem-types';
import { CALCULATIONS } from '../../src/rules/registry';
import { useApp } from '../support/app';

const api = useApp();
let document;
beforeAll(async () => {
  document = (await api.http.get('/openapi.json').expect(200)).body;
});

describe('the OpenAPI document', () => {
  it('gives each calculation its own path, and each operation its own id', () => {
    for (const name of [...CALCULATIONS.keys(), 'batch'])
      expect(document.paths[`/v1/calculations/${name}`].post).toBeDefined();
    const ids = Object.values(document.paths)
      .flatMap(Object.values)
      .map(({ operationId }) => operationId);
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  });

  it('lists every error code', () => {
    expect(document.components.schemas.Problem.properties.code.enum).toEqual(ERROR_CODES);
  });

  it('describes the sheet examples and their answers', async () => {
    const ajv = new Ajv({ strict: false, inlineRefs: false }).addSchema({ components: document.components }, 'api');
    const faults = ({ $ref }, value) => (ajv.validate(`api${$ref}`, value) ? [] : ajv.errors);
    const { requestBody, responses } = document.paths['/v1/calculations/sheet'].post;
    const { schema, examples } = requestBody.content['application/json'];
    expect(Object.keys(examples)).toHaveLength(CALCULATIONS.get('sheet').length);
    for (const { value } of Object.values(examples)) {
      expect(faults(schema, value)).toEqual([]);
      const { body } = await api.http.post('/v1/calculations/sheet').send(value).expect(200);
      expect(faults(responses[200].content['application/json'].schema, body)).toEqual([]);
    }
    expect(faults(schema, { ruleset: 'wayfarer', ship: { crew: { count: -1 } } })).toMatchObject([
      { keyword: 'minimum' },
    ]);
  });
});

describe.each(['/docs', '/graphiql'])('the page at %s', (path) => {
  it('loads only files from this server', async () => {
    const { text } = await api.http.get(path).expect(200).expect('content-type', /html/);
    const files = [...text.matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(([, url]) => url);
    expect(files.length).toBeGreaterThan(1);
    for (const url of files) await api.http.head(url).expect(200);
  });
});
