import { Controller } from '@nestjs/common';
import {
  ENTRY_SHAPES,
  extended,
  fieldNamed,
  type Kind,
  KINDS,
  notFound,
  pascalCase,
  SINGULAR,
  unionOf,
} from '../rules/core';
import { addMethod } from '../platform/http/methods';
import { checkParameters, parametersOf } from '../platform/http/query';
import { type Call, Route } from '../platform/http/route';
import { pageOf, PageQuery } from '../platform/paging/paging';
import { CALCULATIONS, RULESETS } from '../rules/registry';
import { AnswerCache } from './answer-cache';
import { CatalogService } from './catalog.service';
import { ListQuery, RulesetSummary, SearchHit, SearchQuery } from './catalog.shapes';
import { sendCsv, wantsCsv } from './csv-answer';
import { type Condition, filterParameters } from './filters';

const CATALOGS = { tag: 'Catalogs', cached: true, shortcut: true };
const IN_BOOK = { ...CATALOGS, choices: { ruleset: RULESETS.map(({ id }) => id) } };

const FILTERS =
  'Every plain field filters: `mount=light,heavy` is any of these, `mount.ne=light` is none of these, and numbers ' +
  'also take `.gte`, `.lte`, `.gt` and `.lt`. A dot leads into a nested field, as in `damage.type=fire`.';

const isListParameter = ([name]: [string, string]): boolean => fieldNamed(ListQuery, name) !== undefined;

@Controller()
export class CatalogController {
  private readonly cache = new AnswerCache();

  constructor(private readonly catalog: CatalogService) {}

  @Route('GET /v1/rulesets', {
    ...CATALOGS,
    summary: 'List the rulebooks',
    query: PageQuery,
    answer: pageOf(RulesetSummary),
  })
  listRulesets(call: Call<never, never, PageQuery>) {
    return this.cache.page(call, () => this.catalog.rulesets(call.query));
  }

  @Route('GET /v1/rulesets/:ruleset', { ...IN_BOOK, summary: 'Read a rulebook', answer: RulesetSummary })
  readRuleset(call: Call<'ruleset'>) {
    return this.cache.record(call, this.catalog.ruleset(call.params.ruleset));
  }

  @Route('GET /v1/search', {
    ...CATALOGS,
    summary: 'Search every catalog',
    query: SearchQuery,
    answer: pageOf(SearchHit),
    problems: ['unknown-id'],
  })
  search(call: Call<never, never, SearchQuery>) {
    return this.cache.page(call, () => this.catalog.search(call.query));
  }

  @Route('GET /v1/rulesets/:ruleset/schemas/:name', {
    ...CATALOGS,
    summary: 'Read the JSON Schema of just what one book takes',
    produces: ['application/json'],
    choices: { ...IN_BOOK.choices, name: ['ship', 'command', ...CALCULATIONS.keys()] },
  })
  readSchema(call: Call<'ruleset' | 'name'>) {
    return this.cache.record(call, this.catalog.schema(call.params.ruleset, call.params.name));
  }

  @Route('GET /v1/rulesets/:ruleset/:kind/:id?', { summary: 'Suggest a kind', unchecked: 'query' })
  refuseKind({ params }: Call<'kind'>): never {
    throw notFound('catalog', params.kind, KINDS);
  }

  list(kind: Kind, call: Call<'ruleset'>) {
    call.reply.header('vary', 'Accept');
    if (!wantsCsv(call)) return this.cache.page(call, () => this.entries(kind, call));
    // A spreadsheet cannot follow a cursor, so it gets the whole list unless it asks for a page.
    const page = this.entries(kind, call, { limit: Infinity });
    return sendCsv(call, this.catalog.shapeOf(call.params.ruleset, kind), page);
  }

  private entries(kind: Kind, call: Call<'ruleset'>, defaults?: PageQuery) {
    const parameters = parametersOf(call.query);
    const query = checkParameters(ListQuery, parameters.filter(isListParameter));
    const filters = parameters.filter((parameter) => !isListParameter(parameter));
    const conditions = filters.map(([name, text]): Condition => [name, text.split(',')]);
    return this.catalog.list(call.params.ruleset, kind, extended(defaults, query), conditions);
  }

  read(kind: Kind, call: Call<'ruleset' | 'id'>) {
    return this.cache.record(call, this.catalog.entry(call.params.ruleset, kind, call.params.id));
  }
}

// Each kind has routes of its own, so that OpenAPI can give each its own types.
for (const kind of KINDS) {
  const shape = ENTRY_SHAPES[kind];
  const list = Route(`GET /v1/rulesets/:ruleset/${kind}`, {
    ...IN_BOOK,
    summary: `List a book's ${kind.replace('-', ' ')}`,
    description: FILTERS,
    query: ListQuery,
    moreQuery: () => filterParameters(unionOf(shape).fields),
    unchecked: 'query',
    answer: pageOf(shape),
    produces: ['text/csv'],
    problems: ['not-in-ruleset'],
  });
  const read = Route(`GET /v1/rulesets/:ruleset/${kind}/:id`, {
    ...IN_BOOK,
    summary: `Read one ${SINGULAR[kind]} entry, by id or printed name`,
    answer: shape,
  });
  addMethod(CatalogController, `list${pascalCase(kind)}`, list, (self, call: Call<'ruleset'>) => self.list(kind, call));
  addMethod(CatalogController, `read${pascalCase(SINGULAR[kind])}`, read, (self, call: Call<'ruleset' | 'id'>) =>
    self.read(kind, call),
  );
}
