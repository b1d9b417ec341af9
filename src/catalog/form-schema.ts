import {
  ANSWERS,
  detailedSchema,
  type Entry,
  type Field,
  fieldNamed,
  HouseRuleChoice,
  inWords,
  type JsonSchema,
  listed,
  type Ruleset,
  type Shape,
  titleOf,
  variantForm,
} from '../rules/core';

type Choosable = Pick<Entry, 'id' | 'name'> & { options?: readonly string[]; takes?: readonly string[] };

/** `enum` is what every form builder reads, and `oneOf` gives the labels to those that read it too. */
function choiceOf(entries: readonly Choosable[]): JsonSchema | undefined {
  if (entries.length === 0) return undefined;
  const oneOf = entries.map(({ id, name, takes }) => ({
    const: id,
    title: name,
    ...(takes && { description: `Takes ${listed(['ship', ...takes])}.` }),
  }));
  return { enum: entries.map(({ id }) => id), oneOf };
}

function entriesFor(ruleset: Ruleset, owner: Shape, { name, kind }: Field): readonly Choosable[] {
  const { catalog, combat } = ruleset;
  if (name === 'ruleset') return [{ id: ruleset.id, name: ruleset.title }];
  if (owner === HouseRuleChoice && kind) return catalog.list('rulings').filter(({ options }) => options);
  if (owner === combat.command && name === 'action') {
    const ids = new Set([...Object.keys(combat.actions), ...ANSWERS]);
    return [...ids].map((id) => ({
      id,
      name: catalog.find('actions', id)?.name ?? inWords(id),
      takes: combat.actions[id]?.takes,
    }));
  }
  return kind ? catalog.list(kind) : [];
}

/** The values of an `option`, or of a house rule, depend on the `id` beside it. */
function optionsById(ruleset: Ruleset, shape: Shape): JsonSchema | undefined {
  const name = shape === HouseRuleChoice ? 'value' : 'option';
  const id = fieldNamed(shape, 'id');
  if (!id || !fieldNamed(shape, name)) return undefined;
  const allOf = entriesFor(ruleset, shape, id).flatMap(({ id, options }) => {
    if (!options?.length) return [];
    const values = { enum: options, ...(shape === HouseRuleChoice && { default: options[0] }) };
    return { if: { properties: { id: { const: id } }, required: ['id'] }, then: { properties: { [name]: values } } };
  });
  return allOf.length > 0 ? { allOf } : undefined;
}

/** The JSON Schema of just what one book takes, whole in itself, for a site to build its form from. */
export function formSchema(ruleset: Ruleset, shape: Shape): JsonSchema {
  const schema = detailedSchema(variantForm(shape), 'request', (field) =>
    field.shape ? formSchema(ruleset, field.shape) : choiceOf(entriesFor(ruleset, shape, field)),
  );
  if (schema.properties.ruleset) schema.properties.ruleset.default = ruleset.id;
  const title = titleOf(shape);
  return {
    ...(title && { title: inWords(title.name), description: title.description }),
    ...schema,
    ...optionsById(ruleset, shape),
  };
}
