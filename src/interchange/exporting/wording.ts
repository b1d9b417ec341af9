import { inWords } from '../../rules/core/ids';
import { type Field, shapeAt } from '../../rules/core/shapes/shape';
import { counted, listed, shown, signed } from '../../rules/core/words';
import { calculationIn } from '../../rules/registry';
import { fieldMap } from '../ships/book';
import type { Exhibit, ShownWeapon } from './exhibit';

const UNITS = { Ft: 'ft.', Mph: 'mph', Gp: 'gp', Tons: 'tons', Hexes: 'hexes' };
const LABELS: Record<string, string> = { ac: 'Armor Class', hp: 'Hit Points', damageThreshold: 'Damage Threshold' };

export type Line = [label: string, text: string];

function valueText(value: unknown): string {
  if (typeof value === 'number') return value.toLocaleString('en-US');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(valueText).join('; ');
  if (typeof value !== 'object' || value === null) return String(value);
  return Object.entries(value)
    .flatMap(([name, part]) => (part === undefined ? [] : `${inWords(name).toLowerCase()} ${valueText(part)}`))
    .join(', ');
}

function lineOf({ name, label, type }: Field, value: unknown): Line {
  const [suffix = '', unit = ''] = Object.entries(UNITS).find(([ending]) => name.endsWith(ending)) ?? [];
  const isBonus = type === 'int' && name.endsWith('Bonus');
  const text = isBonus ? signed(Number(value)) : `${valueText(value)} ${unit}`.trim();
  return [LABELS[name] ?? label ?? inWords(name.slice(0, name.length - suffix.length)), text];
}

/** Every figure of the sheet, under the book's own labels. */
export function statLines({ book, sheet, figures, defenses }: Exhibit): Line[] {
  const shape = shapeAt(calculationIn(book.ruleset, 'sheet').answer, 'stats');
  const place = ({ name }: Field) => (name in LABELS ? Object.keys(LABELS).indexOf(name) : Infinity);
  const fields = [...(shape ? fieldMap(shape).values() : [])].sort((a, b) => place(a) - place(b) || 0);
  const unpriced = sheet.cost.unpriced.length > 0 ? `, with no price for ${listed(sheet.cost.unpriced)}` : '';
  const lines: Line[] = [
    ...fields.flatMap((field) =>
      sheet.stats[field.name] === undefined ? [] : [lineOf(field, sheet.stats[field.name])],
    ),
    ['Damage Immunities', defenses.immunities?.join(', ') ?? ''],
    ['Damage Resistances', defenses.resistances?.join(', ') ?? ''],
    ['Cost', figures.costGp === undefined ? '' : `${valueText(figures.costGp)} gp${unpriced}`],
  ];
  return lines.filter(([, text]) => text !== '');
}

/** The helm, modifications and gear that the ship names, as the catalog spells them. */
export function fittingLines({ book, ship }: Exhibit): Line[] {
  return [...fieldMap(book.ruleset.ship).values()].flatMap(({ name, shape }): Line[] => {
    const kind = shape && fieldMap(shape).get('id')?.kind;
    const chosen = Reflect.get(ship, name) as { id: string; count?: number }[] | undefined;
    if (!kind || kind === 'weapons' || !chosen) return [];
    const names = [chosen].flat().map(({ id, count = 1 }) => {
      const printed = book.catalog.find(kind, id)?.name ?? id;
      return count === 1 ? printed : `${printed} (${count})`;
    });
    return names.length > 0 ? [[inWords(name), names.join(', ')]] : [];
  });
}

/** How a format marks up a bonus to hit and damage dice. */
export interface Markup {
  hit(bonus: number): string;
  dice(dice: string): string;
}

const PLAIN: Markup = { hit: signed, dice: (dice) => dice };

function rangeText({ rangeFt, rangeHexes }: ShownWeapon): string | undefined {
  if (rangeFt?.normal === undefined) return rangeHexes ? `range ${counted(rangeHexes, 'hex', 'hexes')}` : undefined;
  const long = rangeFt.long === undefined ? '' : `/${rangeFt.long}`;
  return `range ${rangeFt.normal}${long} ft.${rangeFt.min ? ` (not within ${rangeFt.min} ft.)` : ''}`;
}

export function attackText(weapon: ShownWeapon, markup = PLAIN): string {
  const { attackBonus, save, damage = [] } = weapon;
  const aim = [
    attackBonus !== undefined && `${markup.hit(attackBonus)} to hit`,
    save && `DC ${save.dc} ${inWords(save.ability)} save`,
    rangeText(weapon),
  ];
  const harm = damage.map(({ dice, type }) => [markup.dice(dice), type].filter(Boolean).join(' ')).join(' plus ');
  const sentences = [aim.filter(Boolean).join(', '), harm && `Hit: ${harm} damage`].filter(Boolean);
  return sentences.map((text) => text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, '.')).join(' ');
}

/** The book's own `damage` is asked, so that this follows its rules and the table's. */
export function thresholdNote({ book, ship, figures }: Exhibit, tool: string): string | undefined {
  const { damageThreshold = 0, hp = 0 } = figures;
  if (damageThreshold === 0) return undefined;
  const whole = { ...ship, condition: undefined };
  const amount = [damageThreshold + 1, damageThreshold].find((hit) => book.damageDealt(whole, hit) < Math.min(hit, hp));
  if (amount === undefined) return undefined;
  const dealt = book.damageDealt(whole, amount);
  const passing = dealt === amount - damageThreshold ? 'subtracts the threshold from every hit' : 'lets less through';
  const rule = amount === damageThreshold ? 'also stops a hit that only equals it' : passing;
  return (
    `${tool} applies a damage threshold as all or nothing, but this ruleset ${rule}: ` +
    `against a threshold of ${damageThreshold}, a hit of ${amount} deals ${shown(dealt)}, not ${amount}. Adjust the damage by hand.`
  );
}

export const creditOf = ({ book: { ruleset }, houseRules }: Exhibit): string =>
  `Rules: ${ruleset.title}${ruleset.author ? `, by ${ruleset.author}` : ''}.${houseRules && ` House rules: ${houseRules}.`}`;
