import {
  GraphQLBoolean,
  type GraphQLFieldConfig,
  type GraphQLFieldConfigMap,
  GraphQLFloat,
  GraphQLID,
  GraphQLInputObjectType,
  type GraphQLInputType,
  GraphQLInt,
  type GraphQLLeafType,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  type GraphQLOutputType,
  GraphQLString,
} from 'graphql';
import {
  ENTRY_SHAPES,
  type Field,
  inputNameOf,
  memoized,
  type Shape,
  unionForm,
  unionOf,
  type UnionShape,
} from '../../rules/core';
import { describedFields } from '../openapi/descriptions';
import type { GraphqlContext } from './operation';
import { holdsReferences, type References } from './references';
import { ChoiceEnum, JsonScalar } from './scalars';

const SCALARS: Partial<Record<Field['type'], GraphQLLeafType>> = {
  int: GraphQLInt,
  decimal: GraphQLFloat,
  flag: GraphQLBoolean,
  text: GraphQLString,
  id: GraphQLID,
};

const LARGEST_INT = 2 ** 31 - 1;

function wrapped<Named extends GraphQLLeafType | GraphQLObjectType | GraphQLInputObjectType>(
  type: Named,
  { list, required }: Pick<Field, 'list' | 'required'>,
) {
  const held = list ? new GraphQLList(new GraphQLNonNull(type)) : type;
  return required ? new GraphQLNonNull(held) : held;
}

/** The values of every enum that these shapes lead to. Sets with one name are one enum. */
function choicesIn(roots: readonly Shape[]): Map<string, Set<string>> {
  const choices = new Map<string, Set<string>>();
  const forms = new Set(roots.map(unionForm));
  for (const { fields } of forms) {
    for (const { shape, enumName, choices: values = [] } of fields) {
      if (shape) forms.add(unionForm(shape));
      if (enumName) choices.set(enumName, new Set([...(choices.get(enumName) ?? []), ...values]));
    }
  }
  return choices;
}

const described = memoized((union: UnionShape) => ({ ...union, fields: describedFields(union) }));
const describedUnion = (shape: Shape): UnionShape => described(unionOf(shape));

/** The GraphQL types of shapes. A type has the fields of every book's variant. */
export class ShapeTypes {
  private readonly enums = new Map<string | undefined, ChoiceEnum>();
  private readonly added: { to: string; name: string; config: () => GraphQLFieldConfig<unknown, GraphqlContext> }[] =
    [];

  constructor(
    roots: readonly Shape[],
    private readonly references: References,
  ) {
    const choices = choicesIn([...roots, ...Object.values(ENTRY_SHAPES)]);
    for (const [name, values] of choices) this.enums.set(name, new ChoiceEnum(name, values));
  }

  output(shape: Shape): GraphQLObjectType {
    return this.outputOf(describedUnion(shape));
  }

  input(shape: Shape): GraphQLInputObjectType {
    return this.inputOf(describedUnion(shape));
  }

  /** A field that the shape does not have. Call it before the schema is built. */
  addField(to: Shape, name: string, config: () => GraphQLFieldConfig<unknown, GraphqlContext>): void {
    this.added.push({ to: unionOf(to).name, name, config });
  }

  /** Input fields or arguments. */
  inputFields(fields: readonly Field[]): Record<string, { type: GraphQLInputType; description: string }> {
    const entries = fields.map((field) => {
      const type = wrapped(field.shape ? this.input(field.shape) : this.leaf(field), field);
      const usual = field.default === undefined ? '' : ` The default is ${field.default}.`;
      return [field.name, { type, description: field.description + usual }];
    });
    return Object.fromEntries(entries);
  }

  private readonly inputOf = memoized(
    ({ name, description, fields }: UnionShape) =>
      new GraphQLInputObjectType({
        name: inputNameOf(name),
        description,
        fields: () => this.inputFields(fields),
      }),
  );

  private readonly outputOf = memoized(
    (union: UnionShape) =>
      new GraphQLObjectType({ name: union.name, description: union.description, fields: () => this.outputs(union) }),
  );

  private outputs({ name, fields }: UnionShape): GraphQLFieldConfigMap<Record<string, unknown>, GraphqlContext> {
    const outputs: ReturnType<ShapeTypes['outputs']> = {};
    for (const field of fields) {
      const { shape, description, follow, kind, list } = field;
      outputs[field.name] = {
        type: wrapped(shape ? this.output(shape) : this.leaf(field), field) as GraphQLOutputType,
        description,
        resolve: shape && holdsReferences(shape) ? this.references.handDown(field) : undefined,
      };
      if (!follow || !kind) continue;
      if (fields.some((other) => other.name === follow)) throw new Error(`${name}.${follow} is declared twice.`);
      outputs[follow] = {
        type: wrapped(this.output(ENTRY_SHAPES[kind]), { list }) as GraphQLOutputType,
        description: `What \`${field.name}\` names in the catalog.`,
        resolve: this.references.follow(field, kind),
      };
    }
    for (const added of this.added) if (added.to === name) outputs[added.name] = added.config();
    return outputs;
  }

  private leaf({ type, enumName, max = 0 }: Field): GraphQLLeafType {
    if (type === 'int' && max > LARGEST_INT) return GraphQLFloat;
    return SCALARS[type] ?? this.enums.get(enumName) ?? JsonScalar;
  }
}
