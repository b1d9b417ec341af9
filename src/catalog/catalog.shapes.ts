import { PageQuery } from '../platform/paging/paging';
import { Choice, combine, Decimal, Entry, Id, Int, Json, type Kind, KINDS, Named, Nested, Text } from '../rules/core';

@Named('KindCount', 'How many entries of one kind a book has.')
class KindCount {
  @Choice('The kind.', 'CatalogKind', KINDS, { required: true }) kind!: Kind;
  @Int('How many.', { required: true }) count!: number;
}

@Named('OpenRule', 'A question that the book leaves to the table.')
class OpenRule {
  @Id('The ruling, and the id to send in `houseRules`.', { required: true, kind: 'rulings' }) id!: string;
  @Text('Its name.', { required: true }) name!: string;
  @Text('What the book leaves open.', { required: true }) issue!: string;
  @Text('The values that it takes.', { required: true, list: true }) options!: string[];
  @Text('The value when none is sent.') default?: string;
}

@Named('Ruleset', 'One rulebook.')
export class RulesetSummary {
  @Id('What every call takes as `ruleset`.', { required: true }) id!: string;
  @Text("The book's title.", { required: true }) title!: string;
  @Text('Its author, where known.') author?: string;
  @Text('Its terms of use.', { required: true }) licence!: string;
  @Text('What it covers.', { required: true }) summary!: string;
  @Text('Changes whenever a fix to the rules changes answers.', { required: true }) rulesVersion!: string;
  @Nested('Its catalogs.', KindCount, { required: true, list: true }) kinds!: KindCount[];
  @Nested('Its house rules.', OpenRule, { required: true, list: true }) houseRules!: OpenRule[];
  @Id('The calculations that it has.', { required: true, list: true }) calculations!: string[];
}

export class ListQuery extends PageQuery {
  @Text('Words that must all be in the name or summary. Matches in the name come first.', { min: 1 }) q?: string;
  @Text('Fields to sort by, with commas between. A leading minus sorts downwards: `-hp,name`.', { min: 1 })
  sort?: string;
}

export class SearchQuery extends PageQuery {
  @Text('What to look for. A typo is forgiven.', { required: true, min: 1 }) q!: string;
  @Id('Only these books.', { list: 20 }) ruleset?: string[];
  @Choice('Only these kinds.', 'CatalogKind', KINDS, { list: 20 }) kind?: Kind[];
}

class Whereabouts {
  @Choice('The catalog that it is in.', 'CatalogKind', KINDS, { required: true }) kind!: Kind;
  @Text('The path of the whole entry.', { required: true }) url!: string;
}

export const SearchHit = combine(Entry, Whereabouts, {
  name: 'SearchHit',
  description: 'An entry that matches a search.',
});
export type SearchHit = InstanceType<typeof SearchHit>;

@Named('Filter', 'A test on one field. An entry must pass every part of every filter.')
export class Filter {
  @Text('The field, such as `hp` or `rangeFt.normal`.', { required: true }) field!: string;
  @Json('It is one of these.', { list: true, minItems: 1 }) in?: unknown[];
  @Json('It is none of these.', { list: true, minItems: 1 }) ne?: unknown[];
  @Decimal('It is at least this.', { min: -1e12, max: 1e12 }) gte?: number;
  @Decimal('It is at most this.', { min: -1e12, max: 1e12 }) lte?: number;
  @Decimal('It is more than this.', { min: -1e12, max: 1e12 }) gt?: number;
  @Decimal('It is less than this.', { min: -1e12, max: 1e12 }) lt?: number;
}

export class ListArgs extends ListQuery {
  @Id('The book.', { required: true }) ruleset!: string;
  @Nested('Tests on fields.', Filter, { list: 20 }) filter?: Filter[];
}

export class RulesetArgs {
  @Id("The book's id or title.", { required: true }) id!: string;
}

export class EntryArgs {
  @Id('The book.', { required: true }) ruleset!: string;
  @Id('The id or the printed name.', { required: true }) id!: string;
}

export class SchemaArgs {
  @Id('The book.', { required: true }) ruleset!: string;
  @Id('`ship`, `command` or a calculation.', { required: true }) name!: string;
}

@Named('RulesetSchema', 'Just what one book takes.')
export class RulesetSchema {
  @Json('A JSON Schema, with labels, defaults and choices.', { required: true }) schema!: unknown;
}
