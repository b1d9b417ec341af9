import { ApolloArmor } from '@escape.tech/graphql-armor';
import {
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  type SelectionSetNode,
  specifiedRules,
  UniqueFragmentNamesRule,
  validate,
  type ValidationRule,
} from 'graphql';

export const MOST_TOKENS = 15_000;

const MOST_REPEATS = 16;

const armor = new ApolloArmor({
  maxDepth: { n: 12, flattenFragments: true },
  maxAliases: { n: 200 },
  maxDirectives: { n: 200 },
  costLimit: { maxCost: 10_000, depthCostFactor: 1, flattenFragments: true, ignoreIntrospection: false },
  // The parser counts tokens itself, and near field names help more than they could harm a public schema.
  maxTokens: { enabled: false },
  blockFieldSuggestion: { enabled: false },
}).protect().validationRules as ValidationRule[];

/** Copies of one field multiply the answer, and the standard rules compare them pair by pair. */
const fewRepeats: ValidationRule = (context) => ({
  OperationDefinition(operation) {
    const counts = new Map<string, number>();
    const count = (selections: SelectionSetNode | undefined, path: string): void => {
      for (const node of selections?.selections ?? []) {
        if (node.kind === Kind.FRAGMENT_SPREAD) count(context.getFragment(node.name.value)?.selectionSet, path);
        else if (node.kind === Kind.INLINE_FRAGMENT) count(node.selectionSet, path);
        else {
          const here = path ? `${path}.${node.name.value}` : (node.alias ?? node.name).value;
          const times = (counts.get(here) ?? 0) + 1;
          counts.set(here, times);
          if (times === MOST_REPEATS + 1) {
            const message = `"${here}" is selected more than the limit of ${MOST_REPEATS} times.`;
            context.reportError(new GraphQLError(message, { nodes: node }));
          }
          count(node.selectionSet, here);
        }
      }
    };
    count(operation.selectionSet, '');
    return false;
  },
});

/** Each stage is cheap only on a document that has passed those before it. */
const STAGES: (readonly ValidationRule[])[] = [
  [UniqueFragmentNamesRule, NoFragmentCyclesRule, NoUnusedFragmentsRule],
  armor,
  [fewRepeats],
  specifiedRules,
];

export function validateWithinLimits(schema: GraphQLSchema, document: DocumentNode): readonly GraphQLError[] {
  for (const rules of STAGES) {
    const errors = validate(schema, document, rules, { maxErrors: 20 });
    if (errors.length > 0) return errors;
  }
  return [];
}
