import { ApolloArmor } from '@escape.tech/graphql-armor';
import {
  type DocumentNode,
  type FieldNode,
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
  visit,
} from 'graphql';
import { memoized, Problem } from '../../rules/core';

export const MOST_TOKENS = 15_000;

const MOST_REPEATS = 16;
const LONGEST_NAME = 64;
const LONGEST_SHORT_QUERY = 500;
const MOST_INPUT_MIB = 8;

const armor = new ApolloArmor({
  maxDepth: { n: 12, flattenFragments: true },
  maxAliases: { n: 200 },
  maxDirectives: { n: 200 },
  costLimit: { maxCost: 10_000, depthCostFactor: 1, flattenFragments: true, ignoreIntrospection: false },
  // The parser counts tokens itself, and near field names help more than they could harm a public schema.
  maxTokens: { enabled: false },
  blockFieldSuggestion: { enabled: false },
}).protect().validationRules as ValidationRule[];

/** Every selection of each field, by its path from an operation's own fields. */
function selectionsOf({ definitions }: DocumentNode): Map<string, FieldNode[]> {
  const fragments = new Map(
    definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION).map((node) => [node.name.value, node]),
  );
  const found = new Map<string, FieldNode[]>();
  const gather = (selections: SelectionSetNode | undefined, path: string, root: string): void => {
    for (const node of selections?.selections ?? []) {
      if (node.kind === Kind.FRAGMENT_SPREAD) gather(fragments.get(node.name.value)?.selectionSet, path, root);
      else if (node.kind === Kind.INLINE_FRAGMENT) gather(node.selectionSet, path, root);
      else {
        const here = path ? `${path}.${node.name.value}` : root + (node.alias ?? node.name).value;
        const copies = found.get(here) ?? [];
        copies.push(node);
        found.set(here, copies);
        gather(node.selectionSet, here, root);
      }
    }
  };
  for (const node of definitions) {
    if (node.kind === Kind.OPERATION_DEFINITION) gather(node.selectionSet, '', node.name ? `${node.name.value}: ` : '');
  }
  return found;
}

/** Copies of one field multiply the answer, and the standard rules compare them pair by pair. */
const fewRepeats: ValidationRule = (context) => ({
  Document(document) {
    for (const [path, nodes] of selectionsOf(document)) {
      if (nodes.length <= MOST_REPEATS) continue;
      const message = `"${path}" is selected more than the limit of ${MOST_REPEATS} times.`;
      context.reportError(new GraphQLError(message, { nodes: nodes[MOST_REPEATS] }));
    }
    return false;
  },
});

/** An alias is written out in every row of a list. */
const shortNames: ValidationRule = (context) => ({
  Name(node) {
    if (node.value.length <= LONGEST_NAME) return;
    context.reportError(
      new GraphQLError(`A name or alias is over the limit of ${LONGEST_NAME} characters.`, { nodes: node }),
    );
  },
});

/** How many times over the aliases of a valid document can make an answer hold the same value. */
export function copiesIn(document: DocumentNode): number {
  const copies = new Map<string, number>();
  for (const [path, nodes] of selectionsOf(document)) {
    const names = new Set(nodes.map(({ alias, name }) => (alias ?? name).value));
    const above = copies.get(path.slice(0, Math.max(0, path.lastIndexOf('.')))) ?? 1;
    copies.set(path, Math.min(nodes.length, names.size * above));
  }
  return Math.max(1, ...copies.values());
}

/** How often a document uses the variable that it uses most. */
const usesIn = memoized((document: DocumentNode): number => {
  const uses = new Map<string, number>();
  visit(document, {
    VariableDefinition: () => false,
    Variable: ({ name }) => void uses.set(name.value, (uses.get(name.value) ?? 0) + 1),
  });
  return Math.max(1, ...uses.values());
});

/** Each use of a variable is read and checked anew, before any budget is spent. */
export function inputFault(bytes: number, document: DocumentNode): GraphQLError | undefined {
  const fits = (uses: number) => bytes * uses <= MOST_INPUT_MIB * 1024 * 1024;
  // No document has more uses than characters, so those of a small request need no counting.
  if (fits(document.loc?.end ?? Infinity)) return undefined;
  const uses = usesIn(document);
  if (fits(uses)) return undefined;
  const message = `A request of ${bytes} bytes that uses one variable ${uses} times is over the limit of ${MOST_INPUT_MIB} MiB of input.`;
  return new GraphQLError(message, { originalError: new Problem('too-large', message) });
}

/** Each stage is cheap only on a document that has passed those before it. */
const STAGES: (readonly ValidationRule[])[] = [
  [shortNames, UniqueFragmentNamesRule, NoFragmentCyclesRule, NoUnusedFragmentsRule],
  armor,
  [fewRepeats],
  specifiedRules,
];

const ALL_RULES = [...new Set(STAGES.flat())];

const rulesAbout = (subject: RegExp) => specifiedRules.filter(({ name }) => subject.test(name));

/** Setting a rule up costs more than running it on a usual query, so those about syntax that it lacks are left out. */
const SYNTAX: [mark: RegExp, rules: readonly ValidationRule[]][] = [
  [/\$/, rulesAbout(/Variable/)],
  [/@/, rulesAbout(/Directive/)],
  [/subscription/, rulesAbout(/Subscription/)],
  [/__schema|__type\b/, rulesAbout(/Introspection/)],
  [new RegExp(`\\w{${LONGEST_NAME + 1}}`), [shortNames]],
];
const OF_SEVERAL_DEFINITIONS = rulesAbout(/ExecutableDefinitions|Operation|Fragment/);

/** Only fragments and length can make a rule costly, so a short query without fragments needs one pass. */
function stagesFor({ loc, definitions }: DocumentNode): (readonly ValidationRule[])[] {
  const text = loc?.source.body;
  const isOneOperation = definitions.length === 1 && definitions[0]?.kind === Kind.OPERATION_DEFINITION;
  if (!text || text.length > LONGEST_SHORT_QUERY || text.includes('...') || !isOneOperation) return STAGES;
  const needless = OF_SEVERAL_DEFINITIONS.concat(...SYNTAX.map(([mark, rules]) => (mark.test(text) ? [] : rules)));
  return [ALL_RULES.filter((rule) => !needless.includes(rule))];
}

export function validateWithinLimits(schema: GraphQLSchema, document: DocumentNode): readonly GraphQLError[] {
  for (const rules of stagesFor(document)) {
    const errors = validate(schema, document, rules, { maxErrors: 20 });
    if (errors.length > 0) return errors;
  }
  return [];
}
