import Ajv from 'ajv/dist/2020';
import {
  buildClientSchema,
  getIntrospectionQuery,
  getNamedType,
  type GraphQLNamedType,
  type GraphQLSchema,
  isObjectType,
} from 'graphql';
import type { startServer } from '../../support/server-process';

type Server = Awaited<ReturnType<typeof startServer>>;

/** Longer than the most work that one request may ask for. */
const HANG_MS = 120_000;

const LEAKED_VALUE = /.{0,80}(\bNaN\b|\bundefined\b|\bInfinity\b|\[object |\[native code).{0,40}/;

/** The fields of a type, and of those within it, as deep as the limits allow. */
function selectionOf(type: GraphQLNamedType, depth: number): string {
  if (!isObjectType(type)) return '';
  const fields = Object.values(type.getFields()).flatMap(({ name, type: held, description }) => {
    const inner = getNamedType(held);
    if (isObjectType(inner) && (depth === 0 || description?.endsWith('names in the catalog.'))) return [];
    return name + selectionOf(inner, depth - 1);
  });
  return `{ ${fields.join(' ') || '__typename'} }`;
}

/** Sends requests, and notes each answer that breaks the OpenAPI document or the GraphQL schema. */
export class Examiner {
  /** One example of each kind of fault. */
  readonly faults = new Map<string, string>();
  readonly tally = { sent: 0, accepted: 0 };
  private readonly ajv = new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } });

  private constructor(
    private readonly server: Server,
    readonly document,
    readonly schema: GraphQLSchema,
  ) {
    this.ajv.addSchema({ components: document.components }, 'api');
  }

  static async of(server: Server): Promise<Examiner> {
    const { data } = await server.graphql(getIntrospectionQuery());
    return new Examiner(server, (await server.http.get('/openapi.json')).body, buildClientSchema(data));
  }

  /** `route` is a method and a path of the document. `ids` fill the path, and a text `body` is sent as it is. */
  async rest(route: string, { ids = {} as Record<string, string>, query = '', body = undefined, key = '' } = {}) {
    const [method, path] = route.split(' ');
    const filled = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent((ids[name] || '-').toWellFormed()));
    const { status, text, json, sent } = await this.send(method, filled + query, body, key);
    const note = (what: string, detail = '') => this.note(`${route}: ${what}`, `${detail}\n${sent}`);
    const listed = this.document.paths[path][method.toLowerCase()].responses[status];
    const reference = listed?.content?.[status < 400 ? 'application/json' : 'application/problem+json']?.schema.$ref;
    const fits = reference && json && this.ajv.getSchema(`api${reference}`);

    if (status >= 500) note(this.causeOf(text));
    else if (!listed && status !== 404) note(`an undocumented ${status}`, text);
    else if (fits && !fits(json)) note(`${fits.errors[0].instancePath.replace(/\d+/g, 'n')} ${fits.errors[0].message}`);
    else if (LEAKED_VALUE.test(text) && !LEAKED_VALUE.test(sent)) note('a leaked value', LEAKED_VALUE.exec(text)[0]);
    return { ok: status < 300, json, text };
  }

  /** The query or mutation of that name, with all its arguments as variables and all its fields selected. */
  documentOf(name: string): string {
    const query = this.schema.getQueryType().getFields()[name];
    const { args, type } = query ?? this.schema.getMutationType().getFields()[name];
    const list = (each) => (args.length > 0 ? `(${args.map(each).join(', ')})` : '');
    const field = name + list((arg) => `${arg.name}: $${arg.name}`) + selectionOf(getNamedType(type), 5);
    return `${query ? 'query' : 'mutation'} ${list((arg) => `$${arg.name}: ${arg.type}`)} { ${field} }`;
  }

  async graphql(query: string, variables: unknown, key = '') {
    const { status, text, json } = await this.send('POST', '/graphql', { query, variables }, key);
    const failed = json?.errors?.find(({ extensions }) => extensions && !(extensions.status < 500));
    if (status >= 500 || failed) {
      const cause = this.causeOf(failed?.message ?? text);
      this.note(`GraphQL ${failed?.path?.filter(isNaN).join('.')}: ${cause}`, JSON.stringify(variables));
    }
    return json;
  }

  private async send(method: string, url: string, given: unknown, key: string) {
    const body = typeof given === 'string' ? given : JSON.stringify(given);
    const sent = `${url} ${body}`;
    const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
    const answer = await fetch(this.server.url + url, {
      method,
      headers,
      body,
      signal: AbortSignal.timeout(HANG_MS),
    }).catch((error) => {
      throw new Error(`${error} for ${sent.slice(0, 5000)}\n${this.server.output().slice(-2000)}`);
    });
    const text = await answer.text();
    const json = answer.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined;
    this.tally.sent++;
    if (answer.ok && !json?.errors) this.tally.accepted++;
    return { status: answer.status, text, json, sent };
  }

  /** The top of the stack that the server logged for a failed request. */
  private causeOf(text: string): string {
    const [, id] = /under request ([\w-]+)/.exec(text) ?? [];
    const line = this.server
      .output()
      .split('\n')
      .find((logged) => logged.includes(`"${id}"`));
    return (line ? JSON.parse(line).err.stack.split('\n').slice(0, 3).join(' ') : text)
      .replace(/(?<![:\d])-?\d[\d.e+]*/g, 'n')
      .slice(0, 400);
  }

  private note(kind: string, example: string): void {
    if (!(this.faults.get(kind)?.length < example.length)) this.faults.set(kind, example);
  }
}
