import fc from 'fast-check';

const USUAL_NUMBERS = [0, 1, 1, 2, 2, 3, 5, 10, 20, 30, 100, 1000];
const ODD_TEXTS = ['', ' ', 'constructor', 'toString', '<b>&"\'`', '=1+1', '船 🚢', '%', '\\', '$&', '-1', 'a/b~c'];
const DICE = [
  '1d6',
  '2d10+3',
  '7',
  '0',
  '0d6',
  '1d0',
  '1d1',
  'd20',
  '1d6-100',
  '400d10',
  '1000d1000',
  '1d6+1d4',
  '1e9d6',
];
const SPOILED = [
  null,
  true,
  -1,
  0.5,
  2 ** 31,
  1e308,
  -1e308,
  'x',
  '\0',
  '\ud800',
  [],
  [[]],
  [null],
  {},
  { constructor: 1 },
];

/** Fields that a mutation would only turn into a refusal before the rules are reached. */
const KEPT = new Set(['ruleset', 'campaignId', 'shipId']);

const isObject = (value) => typeof value === 'object' && value !== null;

/** Makes values from JSON Schemas, and changes values that worked. One seed gives one sequence. */
export class Generator {
  private readonly numbers: Iterator<number>;
  /** The ids and keys that answers have shown, by the name of their field. */
  private readonly words = new Map<string, string[]>();

  constructor(
    seed: number,
    private readonly components = {},
  ) {
    [this.numbers] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 });
  }

  below = (count: number): number => this.numbers.next().value % count;
  oneIn = (count: number): boolean => this.below(count) === 0;
  pick = <T>(items: readonly T[]): T => items[this.below(items.length)];

  learn(value, name = ''): void {
    if (Array.isArray(value)) for (const item of value.slice(0, 12)) this.learn(item, name);
    else if (isObject(value)) for (const [key, item] of Object.entries(value)) this.learn(item, key);
    else if (typeof value === 'string' && /^[a-z][\w-]{0,30}$/.test(value)) {
      const known = this.words.get(name) ?? [];
      if (!known.includes(value)) this.words.set(name, [...known.slice(-11), value]);
    }
  }

  /** A value that fits the schema, often at its very edge. */
  value(given, name = '', depth = 0) {
    const schema = this.resolve(given);
    if (schema.enum) return this.pick(schema.enum);
    const makers = {
      boolean: () => this.oneIn(2),
      integer: () => Math.round(this.number(schema)),
      number: () => this.number(schema),
      string: () => this.text(schema, name),
      array: () => this.list(schema, name, depth),
      object: () => this.object(schema, depth),
    };
    return makers[schema.type]?.() ?? this.pick(SPOILED);
  }

  /** A copy with one part made anew, added or taken away. It still fits the schema. */
  changed(value, given, name = '') {
    const schema = this.resolve(given);
    if (Array.isArray(value) && schema.items && value.length > 0 && !this.oneIn(8)) {
      const index = this.below(value.length);
      if (this.oneIn(6)) return [...value, this.changed(value[index], schema.items, name)];
      return value.with(index, this.changed(value[index], schema.items, name));
    }
    const names = Object.keys(schema.properties ?? {}).filter((key) => !KEPT.has(key));
    if (!isObject(value) || names.length === 0) return this.value(schema, name);
    const nested = names.filter((key) => isObject(value[key]));
    const key = this.pick(nested.length > 0 && this.oneIn(2) ? nested : names);
    const copy = { ...value, [key]: this.changed(value[key], schema.properties[key], key) };
    if (key in value && this.oneIn(10) && !schema.required?.includes(key)) copy[key] = undefined;
    return this.withOneHull(copy, key);
  }

  /** A copy with one part of the wrong type, out of range or unknown. */
  spoiled(value) {
    if (!isObject(value) || this.oneIn(8)) return this.pick([...SPOILED, ...ODD_TEXTS, 'x'.repeat(70_000)]);
    const key = this.pick([...Object.keys(value), Array.isArray(value) ? value.length : 'unknown']);
    return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: this.spoiled(value[key]) });
  }

  /** The text with a piece cut out or put in. */
  garbled(text: string): string {
    const at = this.below(text.length + 1);
    const piece = this.pick([...ODD_TEXTS, ...DICE, '9999999999', '1e999', 'null', '{', ']', ',', '\n', '\0']);
    return text.slice(0, at) + piece + text.slice(at + this.pick([0, 1, 3, 20]));
  }

  private resolve(schema) {
    return schema.$ref ? this.components[schema.$ref.split('/').at(-1)] : schema;
  }

  private number({ minimum = -1e6, maximum = 1e6 }): number {
    const edges = [
      minimum,
      maximum,
      maximum,
      maximum - 1,
      minimum + 1e-9,
      5e-324,
      0.1,
      this.below(Math.ceil(maximum) + 1),
    ];
    return Math.min(maximum, Math.max(minimum, this.pick(this.oneIn(2) ? edges : USUAL_NUMBERS)));
  }

  private text({ maxLength = 200 }, name: string): string {
    if (/dice|damage/i.test(name) && !this.oneIn(5)) return this.pick(DICE);
    if (this.oneIn(6)) return this.pick([...ODD_TEXTS, 'x'.repeat(Math.min(maxLength, 5000))]);
    return this.pick((this.oneIn(4) ? undefined : this.words.get(name)) ?? this.words.get('key') ?? ['a']);
  }

  private list({ items, minItems = 0, maxItems = 100 }, name: string, depth: number) {
    if (depth === 0 && this.oneIn(12)) return Array(Math.min(maxItems, 200)).fill(this.value(items, name, 1));
    const length = Math.min(maxItems, Math.max(minItems, this.pick([0, 1, 1, 1, 2, 3])));
    return Array.from({ length }, () => this.value(items, name, depth + 1));
  }

  private object({ properties = {}, required = [], allOf = [] }, depth: number) {
    const odds = this.pick([2, 4, 8]) * (depth + 1);
    const isPlain = (key) => /^(integer|number)$/.test(properties[key].type);
    const wanted = (key) => required.includes(key) || (!KEPT.has(key) && this.oneIn(isPlain(key) ? odds / 2 : odds));
    const keys = Object.keys(properties).filter(wanted);
    const made = Object.fromEntries(keys.map((key) => [key, this.value(properties[key], key, depth + 1)]));
    const options = allOf.find((rule) => rule.if.properties.id.const === made.id)?.then.properties ?? {};
    for (const key of Object.keys(options)) made[key] = this.value(options[key]);
    return properties.hull?.enum && !made.customHull ? { ...made, hull: this.value(properties.hull) } : made;
  }

  /** These stand in each other's place. */
  private withOneHull(ship, changed: string) {
    const bases = ['hull', 'customHull', 'sampleShip', 'creature'];
    if (!bases.includes(changed)) return ship;
    return Object.fromEntries(Object.entries(ship).filter(([key]) => key === changed || !bases.includes(key)));
  }
}
