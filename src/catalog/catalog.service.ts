import { Injectable } from '@nestjs/common';
import {
  type Entry,
  type JsonSchema,
  type Kind,
  KINDS,
  memoized,
  notFound,
  type Ruleset,
  type Shape,
  SINGULAR,
} from '../rules/core';
import { type Page, type PageQuery, paginate } from '../platform/paging/paging';
import { CALCULATIONS, findRuleset, rulesetNamed, RULESETS } from '../rules/registry';
import type { ListQuery, RulesetSummary, SearchHit, SearchQuery } from './catalog.shapes';
import { type Condition, EntryFilter } from './filters';
import { formSchema } from './form-schema';
import { SearchIndex } from './search-index';
import { inOrder, sorted } from './sorting';
import { containing } from './text-search';

const idsOf = (records: readonly { id: string }[]): string[] => records.map(({ id }) => id);

const summaryOf = memoized(
  ({ id, title, author, licence, summary, rulesVersion, catalog }: Ruleset): RulesetSummary => ({
    id,
    title,
    author,
    licence,
    summary,
    rulesVersion,
    kinds: KINDS.map((kind) => ({ kind, count: catalog.list(kind).length })),
    houseRules: catalog
      .list('rulings')
      .flatMap(({ id, name, issue, options }) => (options ? { id, name, issue, options, default: options[0] } : [])),
    calculations: [...CALCULATIONS]
      .filter(([, books]) => books.some(({ ruleset }) => ruleset.id === id))
      .map(([name]) => name),
  }),
);

const schemasOf = memoized((ruleset: Ruleset) => {
  const shapes = new Map<string, Shape>().set('ship', ruleset.ship).set('command', ruleset.combat.command);
  const books = [...CALCULATIONS.values()].flat().filter((book) => book.ruleset === ruleset);
  for (const book of books) shapes.set(book.name, book.request);
  const schemaOf = memoized((shape: Shape): JsonSchema => {
    const examples = books.find(({ request }) => request === shape)?.calculation.examples;
    return {
      ...formSchema(ruleset, shape),
      examples: examples?.map((example) => ({ ruleset: ruleset.id, ...example })),
    };
  });
  return { shapes, schemaOf };
});

@Injectable()
export class CatalogService {
  private index?: SearchIndex;

  rulesets(query: PageQuery): Page<RulesetSummary> {
    return paginate(RULESETS.map(summaryOf), query);
  }

  ruleset(name: string): RulesetSummary {
    return summaryOf(this.book(name));
  }

  list(rulesetName: string, kind: Kind, query: ListQuery, conditions: readonly Condition[]): Page<Entry> {
    const { catalog } = this.book(rulesetName);
    const { q, sort } = query;
    const filters = conditions.map((condition) => new EntryFilter(catalog, kind, condition));
    const passing = (entries: readonly Entry[]) => filters.reduce((left, { passes }) => left.filter(passes), entries);
    if (q === undefined) return paginate(passing(inOrder(catalog, kind, sort)), query);
    const found = containing(passing(catalog.list(kind)), q);
    return paginate(sort === undefined ? found : sorted(found, catalog, kind, sort), query);
  }

  shapeOf(rulesetName: string, kind: Kind): Shape {
    return this.book(rulesetName).catalog.shapeOf(kind);
  }

  entry(rulesetName: string, kind: Kind, idOrName: string): Entry {
    const { id, catalog } = this.book(rulesetName);
    const entry = catalog.find(kind, idOrName);
    if (!entry) throw notFound(`${id} ${SINGULAR[kind]}`, idOrName, idsOf(catalog.list(kind)));
    return entry;
  }

  search(query: SearchQuery): Page<SearchHit> {
    const books = query.ruleset?.map((name) => rulesetNamed(name).id);
    const hits = (this.index ??= new SearchIndex(RULESETS)).search(query.q);
    const isWanted = ({ ruleset, kind }: SearchHit) =>
      (books?.includes(ruleset) ?? true) && (query.kind?.includes(kind) ?? true);
    return paginate(hits.filter(isWanted), query);
  }

  schema(rulesetName: string, name: string): JsonSchema {
    const ruleset = this.book(rulesetName);
    const { shapes, schemaOf } = schemasOf(ruleset);
    const shape = shapes.get(name);
    if (!shape) throw notFound(`${ruleset.id} schema`, name, [...shapes.keys()]);
    return schemaOf(shape);
  }

  private book(name: string): Ruleset {
    const ruleset = findRuleset(name);
    if (!ruleset) throw notFound('ruleset', name, idsOf(RULESETS));
    return ruleset;
  }
}
