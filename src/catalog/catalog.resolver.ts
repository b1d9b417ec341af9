import { Resolver } from '@nestjs/graphql';
import { type GqlCall, Query } from '../platform/graphql/operation';
import { addMethod } from '../platform/http/methods';
import { pageOf, PageQuery } from '../platform/paging/paging';
import { camelCase, ENTRY_SHAPES, type Kind, KINDS, SINGULAR } from '../rules/core';
import { CatalogService } from './catalog.service';
import {
  EntryArgs,
  ListArgs,
  RulesetArgs,
  RulesetSchema,
  RulesetSummary,
  SchemaArgs,
  SearchHit,
  SearchQuery,
} from './catalog.shapes';
import { conditionsOf } from './filters';

@Resolver()
export class CatalogResolver {
  constructor(private readonly catalog: CatalogService) {}

  @Query({ description: 'The rulebooks.', args: PageQuery, answer: pageOf(RulesetSummary) })
  rulesets({ args }: GqlCall<PageQuery>) {
    return this.catalog.rulesets(args);
  }

  @Query({ description: 'One rulebook.', args: RulesetArgs, answer: RulesetSummary })
  ruleset({ args }: GqlCall<RulesetArgs>) {
    return this.catalog.ruleset(args.id);
  }

  @Query({ description: 'Searches every catalog.', args: SearchQuery, answer: pageOf(SearchHit) })
  search({ args }: GqlCall<SearchQuery>) {
    return this.catalog.search(args);
  }

  @Query({ description: 'The JSON Schema of just what one book takes.', args: SchemaArgs, answer: RulesetSchema })
  rulesetSchema({ args }: GqlCall<SchemaArgs>): RulesetSchema {
    return { schema: this.catalog.schema(args.ruleset, args.name) };
  }

  list(kind: Kind, { args }: GqlCall<ListArgs>) {
    return this.catalog.list(args.ruleset, kind, args, conditionsOf(args.filter));
  }

  read(kind: Kind, { args }: GqlCall<EntryArgs>) {
    return this.catalog.entry(args.ruleset, kind, args.id);
  }
}

for (const kind of KINDS) {
  const shape = ENTRY_SHAPES[kind];
  // Ammunition and equipment have no plural.
  const one = camelCase(SINGULAR[kind] === kind ? `${kind}-item` : SINGULAR[kind]);
  const list = Query({ description: `A book's ${kind.replace('-', ' ')}.`, args: ListArgs, answer: pageOf(shape) });
  const read = Query({ description: `One ${SINGULAR[kind]} entry.`, args: EntryArgs, answer: shape });
  addMethod(CatalogResolver, camelCase(kind), list, (self, call: GqlCall<ListArgs>) => self.list(kind, call));
  addMethod(CatalogResolver, one, read, (self, call: GqlCall<EntryArgs>) => self.read(kind, call));
}
