import {
  Choice,
  defineShape,
  type Draft,
  type Entry,
  ENTRY_SHAPES,
  Flag,
  HOMEBREW_KINDS,
  type HomebrewKind,
  Id,
  Int,
  Named,
  pascalCase,
  type Shape,
  SINGULAR,
  Text,
  unionOf,
} from '../../rules/core';
// The union of an entry's fields is complete only once every book is loaded.
import '../../rules/registry';

const FILLED_IN = ['id', 'ruleset', 'name', 'summary', 'source', 'provenance', 'columns'];

/** The names and shapes of one kind's operations, which are the same in REST and GraphQL. */
export const HOMEBREW_SHELVES = HOMEBREW_KINDS.map((kind) => {
  const entry: Shape<Entry> = ENTRY_SHAPES[kind];
  const noun = SINGULAR[kind];
  const one = pascalCase(noun);
  const fields = unionOf(entry).fields.map((field) =>
    FILLED_IN.includes(field.name) ? { ...field, required: false } : field,
  );
  const description = `A campaign's own ${noun}, with the fields of a printed one in its book.`;
  const draft = defineShape<Draft>(fields, { name: `Homebrew${one}Request`, description });
  return { kind, noun, entry, draft, one, many: kind === noun ? `${one}List` : pascalCase(kind) };
});

@Named('HomebrewHeading', "One of a campaign's own entries, in brief.")
export class HomebrewHeading {
  @Choice('Its kind.', 'HomebrewKind', HOMEBREW_KINDS, { required: true }) kind!: HomebrewKind;
  @Id('Its id.', { required: true }) id!: string;
  @Text('Its name.', { required: true }) name!: string;
  @Flag('Whether it exists only for the game master.') hidden?: boolean;
  @Int('Rises with each change. It is also the ETag.', { required: true }) version!: number;
}
