import type { FormField } from 'skyhelm-rules/forms';
import type { Entry } from '../books/books';
import { nameAndUnit } from '../forms/labels';
import { capitalized, counted, gold, inWords, number, signed, uncapitalized } from '../ui/format';

/** The figures that most entries, and a sheet's weapons, have in common. */
export interface Figures {
  ac?: number;
  hp?: number;
  tonnage?: number;
  attackBonus?: number;
  damage?: { dice: string; type?: string }[];
  rangeFt?: number | { min?: number; normal?: number; long?: number };
  rangeHexes?: number;
  tiers?: string[];
  crew?: number;
  mount?: string;
}

export const damageText = ({ damage }: Figures): string | undefined =>
  damage?.map(({ dice, type }) => (type ? `${dice} ${type}` : dice)).join(' + ');

/** A weapon with a range both in hexes and in feet has the first in space and the second in air. */
export function rangeText({ rangeFt, rangeHexes, tiers }: Figures): string | undefined {
  const { min, normal, long } = typeof rangeFt === 'object' ? rangeFt : { normal: rangeFt };
  if (normal === 0 && !long) return 'on contact';
  const spans = [normal, long].filter((feet) => feet !== undefined).map(number);
  const feet = spans.length > 0 ? `${spans.join('/')} ft${min ? ` (not within ${min})` : ''}` : undefined;
  const hexes = rangeHexes === undefined ? undefined : `${rangeHexes} ${rangeHexes === 1 ? 'hex' : 'hexes'}`;
  if (feet && hexes) return `${hexes} in space, ${feet} in air`;
  return feet ?? hexes ?? tiers?.join(', ');
}

/** The few figures by which an entry is told from its neighbours. */
export function headlineOf(entry: Entry): string[] {
  const figures = entry as Figures;
  const { ac, hp, tonnage, attackBonus, damage, crew, mount } = figures;
  const parts = damage
    ? [
        attackBonus !== undefined && `${signed(attackBonus)} to hit`,
        'dicePerTons' in entry ? 'damage by tonnage' : damageText(figures),
        rangeText(figures),
        crew && `crew ${crew}`,
        mount && `${mount} mount`,
      ]
    : [ac && `AC ${ac}`, hp && `${number(hp)} HP`, hp && tonnage && counted(tonnage, 'ton')];
  return parts.filter((part) => typeof part === 'string');
}

/** Any field's value as a short text. */
export function figureText(field: FormField, value: unknown): string {
  if (Array.isArray(value)) return value.map((one) => figureText(field, one)).join(separatorOf(field)) || 'None';
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') {
    if (field.name.endsWith('Gp')) return gold(value);
    return [/bonus$|modifier$/i.test(field.name) ? signed(value) : number(value), nameAndUnit(field)[1]]
      .join(' ')
      .trim();
  }
  if (typeof value === 'string') return field.type === 'text' && !/^[a-z-]+$/.test(value) ? value : inWords(value);
  return groupText(field, value as Record<string, unknown>);
}

const separatorOf = ({ fields }: FormField) =>
  !fields ? ', ' : fields.some(({ name }) => name === 'name') ? '\n' : '; ';

const UNSAID = new Set(['ruleset', 'source', 'provenance', 'printedAverage', 'figureSources']);
const IN_SENTENCE = new Set(['id', 'name', 'summary', 'text']);
const SELF_EVIDENT = new Set(['id', 'size', 'type', 'dice', 'text']);

/** Something with a name reads as a paragraph of a stat block, and anything else as a list of its parts. */
function groupText(field: FormField, group: Record<string, unknown>): string {
  const { name, summary = group.text, dice, type } = group as Record<string, string | undefined>;
  if (field.name === 'rangeFt') return rangeText({ rangeFt: group }) ?? '';
  if (dice && field.name.startsWith('damage')) return damageText({ damage: [{ dice, type }] }) ?? '';
  const isSaid = ({ name: part }: FormField) =>
    group[part] !== undefined && group[part] !== false && !UNSAID.has(part) && !(name && IN_SENTENCE.has(part));
  const parts = (field.fields ?? [])
    .filter((part) => part.name !== 'count' && isSaid(part))
    .map((part) => partText(part, group[part.name]))
    .join(', ');
  const times = group.count === undefined ? '' : `${group.count} × `;
  return times + (name ? [`${name}.`, summary, capitalized(parts)].filter(Boolean).join(' ') : parts);
}

function partText(field: FormField, value: unknown): string {
  const label = uncapitalized(nameAndUnit(field)[0]);
  const text = uncapitalized(figureText(field, value));
  if (value === true) return label;
  return SELF_EVIDENT.has(field.name) ? text : `${label} ${text}`;
}
