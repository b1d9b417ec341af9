import { LRUCache } from 'lru-cache';
import { fromText } from '../platform/http/query';
import {
  type Catalog,
  type Entry,
  type Field,
  invalidRequest,
  isSafeText,
  type Kind,
  looseKey,
  notInRuleset,
  pointerTo,
  unionForm,
  UNSAFE_TEXT,
} from '../rules/core';
import type { Filter } from './catalog.shapes';
import { plainField, plainFieldsOf, someValue, valueAt } from './plain-fields';

const MOST_VALUES = 100;

const COMPARISONS: Record<string, (value: number, limit: number) => boolean> = {
  gte: (value, limit) => value >= limit,
  lte: (value, limit) => value <= limit,
  gt: (value, limit) => value > limit,
  lt: (value, limit) => value < limit,
};

/** A filter as REST writes it: `hp.gte` and `['300']`. */
export type Condition = readonly [parameter: string, values: readonly string[]];

const isNumeric = ({ type }: Field): boolean => type === 'int' || type === 'decimal';

/** The catalogs' own strings come up again in every request. */
const looseKeys = new LRUCache<string, string>({ max: 10_000, memoMethod: looseKey });

function textOf(value: unknown, path: string): string {
  if (typeof value === 'object') throw invalidRequest('A filter compares with numbers, flags or text.', path);
  return String(value);
}

export function conditionsOf(filters: readonly Filter[] = []): Condition[] {
  return filters.flatMap(({ field, ...tests }, index) => {
    const given = Object.entries(tests);
    if (given.length === 0)
      throw invalidRequest(`The filter on "${field}" needs a test, such as in or gte.`, `/filter/${index}`);
    return given.map(([test, values]): Condition => [
      test === 'in' ? field : `${field}.${test}`,
      [values].flat().map((value) => textOf(value, `/filter/${index}/${test}`)),
    ]);
  });
}

/** Tests the entries of one catalog against one condition. */
export class EntryFilter {
  readonly passes: (entry: Entry) => boolean;
  private readonly parameter: string;
  private readonly path: string;
  private readonly field: Field;

  constructor(
    private readonly catalog: Catalog,
    private readonly kind: Kind,
    [parameter, texts]: Condition,
  ) {
    const [, path = parameter, test] = /^(.+)\.(gte|lte|gt|lt|ne)$/.exec(parameter) ?? [];
    const { field, steps, many } = plainField(catalog.shapeOf(kind), path, catalog.ruleset, parameter);
    this.parameter = parameter;
    this.path = path;
    this.field = field;
    if (texts.length > MOST_VALUES) this.refuse(`takes at most ${MOST_VALUES} values`);
    const compare = test && COMPARISONS[test];
    const matches = compare ? this.comparing(compare, texts) : this.equalling(texts);
    // An entry that leaves a flag out does not have that property.
    const whenAbsent = field.type === 'flag' && matches(false);
    const wanted = test !== 'ne';
    const holds = (entry: Entry): boolean => {
      if (many) return someValue(entry, steps, matches) || (whenAbsent && !someValue(entry, steps, () => true));
      const value = valueAt(entry, steps);
      return value === undefined ? whenAbsent : matches(value);
    };
    this.passes = (entry) => holds(entry) === wanted;
  }

  private comparing(compare: (value: number, limit: number) => boolean, texts: readonly string[]) {
    if (!isNumeric(this.field)) this.refuse('compares a field that is not a number');
    if (texts.length !== 1) this.refuse('takes one number');
    const limit = Number(this.valueOf(texts.join()));
    return (value: unknown) => compare(Number(value), limit);
  }

  private equalling(texts: readonly string[]) {
    const wanted = new Set<unknown>(texts.map((text) => this.valueOf(text)));
    // A name may hold a comma itself.
    if (this.field.type === 'text') wanted.add(looseKey(texts.join()));
    return (value: unknown) => wanted.has(typeof value === 'string' ? looseKeys.memo(value) : value);
  }

  private valueOf(text: string): string | number | boolean {
    const { field, catalog } = this;
    const value = fromText(field, text.trim());
    if (typeof value !== 'string') return value;
    if (isNumeric(field)) this.refuse('must be a number');
    if (field.type === 'flag') this.refuse('must be true or false');
    if (value === '') this.refuse('needs a value');
    if (!isSafeText(value)) this.refuse(UNSAFE_TEXT);
    if (field.choices) this.checkChoice(value);
    const kind = this.path === 'id' ? this.kind : field.kind;
    return looseKey((kind && catalog.find(kind, value)?.id) ?? value);
  }

  private checkChoice(value: string): void {
    const has = (field?: Field) => field?.choices?.some((choice) => looseKey(choice) === looseKey(value));
    if (has(this.field)) return;
    const rule = `must be one of ${this.field.choices?.join(', ')}`;
    if (!has(plainFieldsOf(unionForm(this.catalog.shapeOf(this.kind))).get(this.path)?.field)) this.refuse(rule);
    throw notInRuleset(`"${this.parameter}" ${rule} in ${this.catalog.ruleset}.`, pointerTo(this.parameter));
  }

  private refuse(reason: string): never {
    throw invalidRequest(`"${this.parameter}" ${reason}.`, pointerTo(this.parameter));
  }
}

/** The commonest filters of a kind, as query parameters for the OpenAPI document. */
export function filterParameters(fields: readonly Field[]): Field[] {
  return fields.flatMap((field): Field[] => {
    const { name, type, description, choices } = field;
    if (type === 'nested' || type === 'json') return [];
    const equal: Field = { name, type, description, choices, list: MOST_VALUES };
    if (!isNumeric(field)) return [equal];
    return [
      equal,
      { name: `${name}.gte`, type: 'decimal', description: 'At least.' },
      { name: `${name}.lte`, type: 'decimal', description: 'At most.' },
    ];
  });
}
