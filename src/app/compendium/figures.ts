import type { FormField } from 'skyhelm-rules/forms';
import type { Entry } from '../books/books';
import { nameAndUnit } from '../forms/labels';
import { counted, gold, inWords, number, signed, uncapitalized } from '../ui/format';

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
  const spans = [normal, long].filter((feet) => feet !== undefined).map(number);
  const feet = spans.length > 0 ? `${spans.join('/')} ft${min ? `, least ${min}` : ''}` : undefined;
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
        damageText(figures),
        rangeText(figures),
        crew && `crew ${crew}`,
        mount && `${mount} mount`,
      ]
    : [ac && `AC ${ac}`, hp && `${number(hp)} HP`, hp && tonnage && counted(tonnage, 'ton')];
  return parts.filter((part) => typeof part === 'string');
}

/** Any field's value as a short text. */
export function figureText(field: FormField, value: unknown): string {
  if (Array.isArray(value))
    return value.map((one) => figureText(field, one)).join(field.fields ? '; ' : ', ') || 'None';
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') {
    if (field.name.endsWith('Gp')) return gold(value);
    return [/bonus$|modifier$/i.test(field.name) ? signed(value) : number(value), nameAndUnit(field)[1]]
      .join(' ')
      .trim();
  }
  if (typeof value === 'string') return field.type === 'text' ? value : inWords(value);
  const group = value as Record<string, unknown>;
  if (field.name === 'rangeFt') return rangeText({ rangeFt: group }) ?? '';
  if (typeof group.dice === 'string' && field.name.startsWith('damage'))
    return damageText({ damage: [group as { dice: string }] }) ?? '';
  const parts = (field.fields ?? []).filter(({ name }) => group[name] !== undefined && !UNSAID.has(name));
  return parts
    .toSorted((a, b) => Number(b.name === 'count') - Number(a.name === 'count'))
    .map((part) => partText(part, group[part.name]))
    .join(', ')
    .replace('×,', '×');
}

const UNSAID = new Set(['ruleset', 'source', 'provenance', 'printedAverage', 'figureSources']);
const SELF_EVIDENT = new Set(['id', 'name', 'size', 'text', 'summary', 'type', 'dice']);

function partText(field: FormField, value: unknown): string {
  const text = figureText(field, value);
  if (field.name === 'count') return `${text} ×`;
  return SELF_EVIDENT.has(field.name) ? text : `${uncapitalized(nameAndUnit(field)[0])} ${text}`;
}
