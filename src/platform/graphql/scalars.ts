import { GraphQLEnumType, GraphQLScalarType, valueFromASTUntyped } from 'graphql';

export const JsonScalar = new GraphQLScalarType({
  name: 'JSON',
  description: 'Any JSON value, spelt as in REST.',
  parseValue: (value) => value,
  // The parser's objects have no prototype, and the rest of the program expects plain ones.
  parseLiteral: (node, variables) => structuredClone(valueFromASTUntyped(node, variables)),
});

/** `planet-hop` is `planet_hop`. A name that GraphQL cannot have, such as `5etools`, starts with an underscore. */
const enumName = (choice: string): string => choice.replace(/\W/g, '_').replace(/^(?=\d|(true|false|null)$)/, '_');

/** An enum that also takes REST's spelling in variables, so that one JSON body serves both. */
export class ChoiceEnum extends GraphQLEnumType {
  constructor(
    name: string,
    private readonly choices: ReadonlySet<string>,
  ) {
    super({ name, values: Object.fromEntries([...choices].map((value) => [enumName(value), { value }])) });
  }

  override parseValue(value: unknown): unknown {
    return typeof value === 'string' && this.choices.has(value) ? value : super.parseValue(value);
  }
}
