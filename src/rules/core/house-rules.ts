import type { Ruling } from './catalog/entries';
import { looseKey } from './ids';
import { invalidRequest, oneOf, unknownId } from './problem';
import { Id, Text } from './shapes/fields';
import { Named } from './shapes/shape';

@Named('HouseRule', "A table's choice where the book leaves a question open.")
export class HouseRuleChoice {
  @Id('The ruling.', { required: true, kind: 'rulings' }) id!: string;
  @Text("One of the ruling's `options`.", { required: true }) value!: string;
}

/** A ruling without its prose. With `options` it is a house rule. */
export type OpenRuling = Pick<Ruling, 'id' | 'name' | 'options'>;

/** The value of every house rule of one book. */
export class HouseRules {
  private constructor(
    private readonly book: { id: string; open: readonly OpenRuling[] },
    private readonly values: ReadonlyMap<string, string | undefined>,
    /** What the table chose, with ids and values as the catalog spells them. */
    readonly chosen: readonly HouseRuleChoice[],
  ) {}

  static defaultsOf(rulesetId: string, rulings: readonly OpenRuling[]): HouseRules {
    const open = rulings.filter(({ options }) => options);
    return new HouseRules({ id: rulesetId, open }, new Map(open.map(({ id, options }) => [id, options?.[0]])), []);
  }

  /** These rules with some choices laid over them. Problems point into `/houseRules`. */
  with(choices: readonly HouseRuleChoice[] | undefined): HouseRules {
    if (!choices?.length) return this;
    const picked = new Map<string, string>();
    choices.forEach((choice, index) => {
      const path = `/houseRules/${index}`;
      const { id, options = [] } = this.rulingNamed(choice.id, `${path}/id`);
      const value = oneOf(`${id} option`, choice.value, options, `${path}/value`);
      if ((picked.get(id) ?? value) !== value) throw invalidRequest(`${id} is given two values.`, path);
      picked.set(id, value);
    });
    const chosen = [
      ...this.chosen.filter(({ id }) => !picked.has(id)),
      ...[...picked].map(([id, value]) => ({ id, value })),
    ];
    return new HouseRules(this.book, new Map([...this.values, ...picked]), chosen);
  }

  get(id: string): string {
    const value = this.values.get(id);
    if (value === undefined) throw new Error(`${this.book.id} has no house rule ${id}.`);
    return value;
  }

  is(id: string, value: string): boolean {
    return this.get(id) === value;
  }

  private rulingNamed(given: string, path: string): OpenRuling {
    const { id: book, open } = this.book;
    const ruling =
      open.find(({ id }) => id === given) ??
      open.find(({ id, name }) => [id, name].map(looseKey).includes(looseKey(given)));
    if (!ruling) throw unknownId(`${book} house rule`, given, [...this.values.keys()], path);
    return ruling;
  }
}
