import type { Catalog } from './catalog/catalog';
import { invalidRequest, oneOf, unknownId } from './problem';
import { Id, Text } from './shapes/fields';
import { Named } from './shapes/shape';

@Named('HouseRule', "A table's choice where the book leaves a question open.")
export class HouseRuleChoice {
  @Id('The ruling.', { required: true, kind: 'rulings' }) id!: string;
  @Text("One of the ruling's `options`.", { required: true }) value!: string;
}

/** The value of every house rule of one book. */
export class HouseRules {
  private constructor(
    private readonly catalog: Catalog,
    private readonly values: ReadonlyMap<string, string | undefined>,
    /** What the table chose, with ids and values as the catalog spells them. */
    readonly chosen: readonly HouseRuleChoice[],
  ) {}

  static defaultsOf(catalog: Catalog): HouseRules {
    const open = catalog.list('rulings').filter(({ options }) => options);
    return new HouseRules(catalog, new Map(open.map(({ id, options }) => [id, options?.[0]])), []);
  }

  /** These rules with some choices laid over them. Problems point into `/houseRules`. */
  with(choices: readonly HouseRuleChoice[] | undefined): HouseRules {
    if (!choices?.length) return this;
    const picked = new Map<string, string>();
    choices.forEach((choice, index) => {
      const path = `/houseRules/${index}`;
      const ruling = this.catalog.find('rulings', choice.id);
      if (!ruling?.options) {
        throw unknownId(`${this.catalog.ruleset} house rule`, choice.id, [...this.values.keys()], `${path}/id`);
      }
      const value = oneOf(`${ruling.id} option`, choice.value, ruling.options, `${path}/value`);
      if ((picked.get(ruling.id) ?? value) !== value) throw invalidRequest(`${ruling.id} is given two values.`, path);
      picked.set(ruling.id, value);
    });
    const chosen = [
      ...this.chosen.filter(({ id }) => !picked.has(id)),
      ...[...picked].map(([id, value]) => ({ id, value })),
    ];
    return new HouseRules(this.catalog, new Map([...this.values, ...picked]), chosen);
  }

  get(id: string): string {
    const value = this.values.get(id);
    if (value === undefined) throw new Error(`${this.catalog.ruleset} has no house rule ${id}.`);
    return value;
  }

  is(id: string, value: string): boolean {
    return this.get(id) === value;
  }
}
