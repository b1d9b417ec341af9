import type { FormField } from 'skyhelm-rules/forms';
import { inWords, uncapitalized } from '../ui/format';

const UNIT = /(?<!\d) (gp|ft|mph|lb|tons|hexes|days|degrees)$/;

/** Where a field's name in words would not do. */
const LABELS: Record<string, string> = {
  costGp: 'Price (gp)',
  hp: 'Hit points',
  maxHp: 'Full hit points',
  currentHp: 'Hit points now',
  crewMin: 'Least crew',
  crewMax: 'Most crew',
  crewCount: 'Crew',
  aboardCount: 'People aboard',
  archersMax: 'Most archers',
  shipRatingMax: 'Best ship rating',
  coPilots: 'Co-pilots',

  skill: "Captain's skill",
  hands: 'Unmanned stations',
  inFlow: 'In the Flow',
  maxRounds: 'Most rounds',
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};

/** `lengthFt` is a "Length" in "ft". */
export function nameAndUnit({ name, label }: Pick<FormField, 'name' | 'label'>): [name: string, unit?: string] {
  const words = label ?? LABELS[name] ?? inWords(name).replace(/ ids?$/, (id) => (id.endsWith('s') ? 's' : ''));
  return [words.replace(UNIT, ''), UNIT.exec(words)?.[1]];
}

export function labelOf(field: Pick<FormField, 'name' | 'label'>): string {
  const [name, unit] = nameAndUnit(field);
  return unit ? `${name} (${unit})` : name;
}

/** The rules quote a field as `crewMax`, which a reader knows by its label. */
export const inPlainWords = (text: string): string =>
  text.replace(/`([\w.]+)`/g, (_, name: string) => `“${nameAndUnit({ name: name.split('.').at(-1) ?? name })[0]}”`);

/** An import or a conversion also names fields bare, as in "cargoTons 79". */
export const withLabels = (text: string): string =>
  inPlainWords(text).replace(/\b[a-z]+[A-Z][A-Za-z]+\b/g, (name) => uncapitalized(labelOf({ name })));

/** The description, without a short first sentence that only says the label again. */
export function hintOf(field: FormField): string | undefined {
  const hint = field.description.replace(/^(\S+ ){0,2}\S+\.( |$)/, '').replaceAll('Left out,', 'If not set,');
  return inPlainWords(hint) || undefined;
}

/** "Weapons" lists a "weapon". */
export const itemNounOf = (field: FormField): string =>
  labelOf(field)
    .toLowerCase()
    .replace(/ies$/, 'y')
    .replace(/(?<=ss)es$|(?<!s)s$/, '');
