import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Ajv from 'ajv/dist/2020';
import { ERROR_CODES } from '../../src/platform/errors/problem-types';
import { fieldsOf } from '../../src/rules/core/shapes/shape';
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

  it("does not give one book's summary of a calculation for all", () => {
    const { summary, description } = document.paths['/v1/calculations/upkeep'].post;
    expect(summary).toBe("Upkeep, by each book's own rules.");
    expect(description).toContain('In naval: What a crew costs to keep.');
  });

  it('says who may call a stored route', () => {
    const { get, delete: remove } = document.paths['/v1/campaigns/{campaignId}'];
    expect([get.description, remove.description]).toEqual(['For any key of the campaign.', 'For a game master.']);
  });

  it("describes a field in each book's own words, and names the books that have it", async () => {
    for (const [name, books] of CALCULATIONS) {
      const { $ref } = document.paths[`/v1/calculations/${name}`].post.requestBody.content['application/json'].schema;
      const { properties } = document.components.schemas[$ref.split('/').at(-1)];
      for (const field of books.flatMap(({ request }) => fieldsOf(request))) {
        expect(properties[field.name].description).toContain(field.description);
      }
    }
    const { Hull } = document.components.schemas;
    expect(Hull.properties.shipSize.description).toMatch(/^In naval: /);
    expect(Hull.properties.name.description).not.toMatch(/^In /);
    const { fields } = (await api.graphql('{ __type(name: "Hull") { fields { name description } } }')).data.__type;
    expect(fields).toContainEqual({ name: 'shipSize', description: Hull.properties.shipSize.description });
  });

  it('gives plain openapi-fetch the type of every list', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'skyhelm-client-'));
    const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: folder, env: {} });
    const lists = Object.entries(document.paths).filter(([, { get }]) =>
      /Page"/.test(JSON.stringify(get?.responses ?? '')),
    );
    expect(lists.map(([path]) => path)).toContain('/v1/rulesets/{ruleset}/hulls');
    const uses = lists.map(
      ([path]) => `(await api.GET('${path}', params as { params: never })).data?.items.map((item) => item);`,
    );
    const program = `import createClient from 'openapi-fetch';
      import type { paths } from './api';
      const api = createClient<paths>();
      export async function use(params: object): Promise<number | undefined> {
        ${uses.join('\n')}
        const path = { ruleset: 'naval' } as const;
        return (await api.GET('/v1/rulesets/{ruleset}/hulls', { params: { path, query: { limit: 1 } } })).data?.items[0]?.hp;
      }`;
    try {
      symlinkSync(join(__dirname, '..', '..', 'node_modules'), join(folder, 'node_modules'), 'junction');
      writeFileSync(join(folder, 'use.ts'), program);
      await node('node_modules/openapi-typescript/bin/cli.js', `${api.url}/openapi.json`, '-o', 'api.d.ts');
      const flags = ['--strict', '--noEmit', '--skipLibCheck', '--module', 'node16'];
      expect((await node('node_modules/typescript/bin/tsc', 'use.ts', ...flags).catch((error) => error)).stdout).toBe(
        '',
      );
    } finally {
      rmSync(folder, { recursive: true });
    }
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
