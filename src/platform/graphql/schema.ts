import { GraphQLBoolean, type GraphQLFieldConfig, GraphQLNonNull, GraphQLObjectType, GraphQLSchema } from 'graphql';
import { fieldsOf, unionForm } from '../../rules/core';
import { DECLARED_OPERATIONS, type GraphqlContext, type OperationSpec, type RootType } from './operation';
import { type PrintedCatalogs, References } from './references';
import { ShapeTypes } from './shape-types';

type RootField = GraphQLFieldConfig<unknown, GraphqlContext>;

type Resolver = RootField['resolve'];

/** The resolvers that Nest found, by root type and name. */
export type Resolvers = Partial<
  Record<RootType, Record<string, RootField['resolve'] | Pick<RootField, 'subscribe' | 'resolve'>>>
>;

/** Every root field may be null, so that one alias's error leaves the others' answers whole. */
function rootField({ description, args, input, answer }: OperationSpec, types: ShapeTypes): RootField {
  const field = { description, type: answer ? types.output(answer) : GraphQLBoolean };
  const plain = types.inputFields(args ? fieldsOf(args) : []);
  if (!input) return { ...field, args: plain };
  const needed = unionForm(input).fields.some(({ required }) => required);
  const type = needed ? new GraphQLNonNull(types.input(input)) : types.input(input);
  return { ...field, args: { ...plain, input: { type } } };
}

/** The query's own resolver answers, so the same guards and access rules hold. */
function edgeField(spec: OperationSpec, ids: Record<string, string>, query: Resolver, types: ShapeTypes): RootField {
  const { args = {}, ...field } = rootField(spec, types);
  return {
    ...field,
    args: Object.fromEntries(Object.entries(args).filter(([name]) => !(name in ids))),
    resolve: (parent, given: object, context, info) => {
      const filled = Object.entries(ids).map(([name, from]) => [name, (parent as Record<string, unknown>)[from]]);
      return query?.(parent, { ...given, ...Object.fromEntries(filled) }, context, info);
    },
  };
}

export function buildSchema(resolvers: Resolvers, printed: PrintedCatalogs): GraphQLSchema {
  const specs = Object.values(DECLARED_OPERATIONS).flatMap((declared) => [...declared.values()]);
  const shapes = specs.flatMap(({ args, input, answer }) =>
    [args, input, answer].filter((shape) => shape !== undefined),
  );
  const types = new ShapeTypes(shapes, new References(printed));
  for (const [name, spec] of DECLARED_OPERATIONS.Query) {
    const { edge } = spec;
    if (edge)
      types.addField(edge.from, edge.name, () => edgeField(spec, edge.ids, resolvers.Query?.[name] as Resolver, types));
  }
  const rootType = (name: RootType) => {
    const fields = [...DECLARED_OPERATIONS[name]].map(([field, spec]) => {
      const found = resolvers[name]?.[field];
      return [field, { ...rootField(spec, types), ...(typeof found === 'function' ? { resolve: found } : found) }];
    });
    return fields.length > 0 ? new GraphQLObjectType({ name, fields: Object.fromEntries(fields) }) : undefined;
  };
  return new GraphQLSchema({
    query: rootType('Query'),
    mutation: rootType('Mutation'),
    subscription: rootType('Subscription'),
  });
}
