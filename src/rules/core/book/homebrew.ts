import type { Catalog, Homebrew } from '../catalog/catalog';
import type { Entry, Table } from '../catalog/entries';
import { type Kind, SINGULAR } from '../catalog/kinds';
import { checkRows } from '../catalog/table-rows';
import { parseDice } from '../dice/expression';
import { inWords, looseKey } from '../ids';
import { isRecord } from '../objects';
import { atPath, invalidRequest, notInRuleset, oneOf } from '../problem';
import type { Ruleset } from '../ruleset';
import { mapTexts } from '../shapes/map-texts';
import type { Field } from '../shapes/shape';
import { checkVariant } from '../validation/check';

/** The kinds that a ship, or those aboard it, can use, and tables to roll on. */
export const HOMEBREW_KINDS = [
  'hulls',
  'weapons',
  'ammunition',
  'helms',
  'modifications',
  'equipment',
  'spells',
  'magic-items',
  'creatures',
  'sample-ships',
  'tables',
] as const satisfies Kind[];
export type HomebrewKind = (typeof HOMEBREW_KINDS)[number];

/** A homebrew entry as it is sent. */
export type Draft = Partial<Entry>;

const KEBAB_CASE = /^[a-z\d]+(-[a-z\d]+)*$/;
const LONGEST_ID = 100;

/** What a book prints for the reader, such as `printedDice`, is never rolled. */
const holdsDice = ({ type, name }: Field): boolean =>
  type === 'text' && /^dice|Dice/.test(name) && !name.startsWith('printed');

/** A draft made whole, and checked against its book's own shape. What it refers to is not checked yet. */
export function completed(ruleset: Ruleset, kind: Kind, id: string, draft: Draft): Entry {
  const noun = SINGULAR[kind];
  if (ruleset.catalog.list(kind).length === 0) throw notInRuleset(`${ruleset.id} has no rules for ${kind}.`, '');
  if (id.length > LONGEST_ID || !KEBAB_CASE.test(id)) {
    throw invalidRequest(
      `The id must be in kebab-case, such as star-cutter, with at most ${LONGEST_ID} characters.`,
      '/id',
    );
  }
  if ((draft.id ?? id) !== id) throw invalidRequest(`"id" must be "${id}", as in the URL, or left out.`, '/id');
  if (![ruleset.id, ruleset.title].map(looseKey).includes(looseKey(String(draft.ruleset ?? ruleset.id)))) {
    throw invalidRequest(`"ruleset" must be ${ruleset.id}, or left out.`, '/ruleset');
  }
  const { name = inWords(id), summary = `A homebrew ${noun}.`, source = 'Homebrew', ...figures } = draft;
  const identity = { id, ruleset: ruleset.id };
  const entry = { ...identity, name, summary, source, ...figures, ...identity, provenance: 'homebrew' };
  const whole = kind === 'tables' ? { ...entry, columns: (draft as Partial<Table>).columns ?? [] } : entry;
  const checked = checkVariant(ruleset.catalog.shapeOf(kind), whole, ruleset.id);
  if (kind === 'tables') checkRows(checked as Table);
  return checked;
}

/** Checks an entry's dice and the entries that it names, and gives it back with ids in place of their names. */
export function linked(catalog: Catalog, kind: Kind, entry: Entry): Entry {
  return mapTexts(catalog.shapeOf(kind), entry, (text, field, path) => {
    if (holdsDice(field)) parseDice(text, path);
    return field.kind ? catalog.get(field.kind, text, path).id : text;
  });
}

/** Checks drafts by kind, each with its `id`. They may refer to each other, and to what `catalog` has. */
export function checkedHomebrew(ruleset: Ruleset, catalog: Catalog, drafts: unknown): Homebrew {
  if (!isRecord(drafts)) throw invalidRequest('Give a list of entries for each kind, such as {"hulls": […]}.', '');
  const lists = Object.entries(drafts).map(([name, list]) => {
    const kind = oneOf('kind of homebrew', name, HOMEBREW_KINDS, `/${name}`);
    if (!Array.isArray(list)) throw invalidRequest(`"${name}" must be a list.`, `/${name}`);
    return [kind, list as unknown[]] as const;
  });
  const eachOf = <From>(all: readonly (readonly [Kind, readonly From[]])[], make: (kind: Kind, from: From) => Entry) =>
    all.map(
      ([kind, list]) => [kind, list.map((one, index) => atPath(`/${kind}/${index}`, () => make(kind, one)))] as const,
    );
  const whole = eachOf(lists, (kind, draft) => {
    if (!isRecord(draft) || typeof draft.id !== 'string') throw invalidRequest('An entry needs an "id".', '/id');
    return completed(ruleset, kind, draft.id, draft);
  });
  const withAll = catalog.with(Object.fromEntries(whole));
  return Object.fromEntries(eachOf(whole, (kind, entry) => linked(withAll, kind, entry)));
}
