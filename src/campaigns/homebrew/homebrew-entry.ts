import { checkVariant } from '../../platform/validation';
import type { Catalog } from '../../rules/core/catalog/catalog';
import type { Entry } from '../../rules/core/catalog/entries';
import { type Kind, SINGULAR } from '../../rules/core/catalog/kinds';
import { parseDice } from '../../rules/core/dice/expression';
import { inWords } from '../../rules/core/ids';
import { invalidRequest, notInRuleset, Problem } from '../../rules/core/problem';
import type { Ruleset } from '../../rules/core/ruleset';
import { type Field, fieldsOf } from '../../rules/core/shapes/shape';
import { findRuleset } from '../../rules/registry';
import type { CampaignRules } from '../rules/campaign-rules';
import { mapTexts } from '../rules/map-texts';
import type { Draft } from './homebrew.shapes';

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
  if (findRuleset(draft.ruleset ?? ruleset.id) !== ruleset) {
    throw invalidRequest(`"ruleset" must be the campaign's, ${ruleset.id}, or left out.`, '/ruleset');
  }
  const { name = inWords(id), summary = `A homebrew ${noun}.`, source = 'Homebrew', ...figures } = draft;
  const identity = { id, ruleset: ruleset.id };
  const entry = { ...identity, name, summary, source, ...figures, ...identity, provenance: 'homebrew' };
  return checkVariant(ruleset.catalog.shapeOf(kind), entry, ruleset.id);
}

/** Checks an entry's dice and the entries that it names, and gives it back with ids in place of their names. */
export function linked(catalog: Catalog, kind: Kind, entry: Entry): Entry {
  return mapTexts(catalog.shapeOf(kind), entry, (text, field, path) => {
    if (holdsDice(field)) parseDice(text, path);
    return field.kind ? catalog.get(field.kind, text, path).id : text;
  });
}

/** An entry that stands for a whole ship must make one by itself. */
export function checkBuilds(rules: CampaignRules, kind: Kind, id: string): void {
  const field = fieldsOf(rules.ruleset.ship).find((candidate) => candidate.kind === kind && !candidate.list);
  const sheet = field && rules.trySheetOf({ [field.name]: id });
  if (sheet instanceof Problem) {
    throw new Problem(sheet.code, `No ship can be built from this. ${sheet.message}`, { rule: sheet.details.rule });
  }
}
