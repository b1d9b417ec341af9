import { tidy } from '../../rules/core';

export type DecimalMark = '.' | ',';

const LONGEST_QUANTITY = 60;

/** Each unit's size in the unit that ends a field's name. */
const UNITS: readonly [ending: RegExp, sizes: readonly [RegExp, number][]][] = [
  [
    /Gp$/,
    [
      [/^(gp|g|gold( pieces)?)$/, 1],
      [/^pp$/, 10],
      [/^ep$/, 0.5],
      [/^sp$/, 0.1],
      [/^cp$/, 0.01],
      [/^k( ?gp)?$/, 1000],
    ],
  ],
  [
    /Ft$/,
    [
      [/^(ft|feet|foot|['’′])$/, 1],
      [/^(m|meters?|metres?)$/, 10 / 3],
    ],
  ],
  [
    /Tons$|^tonnage$/,
    [
      [/^(t|tn|tons?( tons)?|tonnes?|mg)$/, 1],
      [/^(lbs?|pounds?)$/, 1 / 2000],
      [/^kg$/, 1 / 1000],
    ],
  ],
  [
    /Mph$/,
    [
      [/^(mph|miles? (per|an) hour)$/, 1],
      [/^(kph|km\/h)$/, 1 / 1.6],
    ],
  ],
  [/^hp$|Hp$/, [[/^(hp|hit points)$/, 1]]],
  [/^crew|^passengers$/, [[/^(crew|hands|passengers?|people)$/, 1]]],
];

const FRACTION = /^(?:(\d+)[ -])?(\d+)\/(\d+)$/;
const GROUPED: Record<DecimalMark, RegExp> = {
  '.': /^(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3}|[1-9]\d{0,2}([ '’]\d{3})+)(\.\d+)?(e[+-]?\d+)?$/,
  ',': /^(\d*|[1-9]\d{0,2}([. '’]\d{3})+)(,\d+)?(e[+-]?\d+)?$/,
};

/** A number as it is written, and what follows it. */
export interface Written {
  negative: boolean;
  digits: string;
  unit: string;
}

export function writtenIn(text: string): Written | undefined {
  if (text.length > LONGEST_QUANTITY) return undefined;
  const plain = text
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('⁄', '/')
    .replace(/\s+/g, ' ')
    // A spreadsheet has no format for gold pieces, so people use that of their own money.
    .replace(/^ ?(?:about |approx\.? |~)|[$£€]/g, '')
    .trim();
  const [, sign, digits, unit = ''] =
    /^([-+−–]?) ?([.,]?\d(?:[\d.,/ '’-]*\d)?(?:e[+-]?\d+)?) ?(.*?)\.?$/.exec(plain) ?? [];
  return digits === undefined ? undefined : { negative: Boolean(sign) && sign !== '+', digits, unit };
}

/** Nothing where the digits make no sense with this decimal mark. */
export function valueOf({ negative, digits }: Written, mark: DecimalMark): number | undefined {
  const [, whole = 0, above, below] = FRACTION.exec(digits) ?? [];
  if (!above && !GROUPED[mark].test(digits)) return undefined;
  const ungrouped = digits.replace(mark === '.' ? /[, '’]/g : /[. '’]/g, '').replace(',', '.');
  const value = above ? Number(whole) + Number(above) / Number(below) : Number(ungrouped);
  if (!Number.isFinite(value)) return undefined;
  return negative && value ? -value : value;
}

/** A value in the unit of this field. Nothing where the unit measures something else. */
export function inUnitOf(field: string, value: number, unit: string): number | undefined {
  if (unit === '') return value;
  const size = UNITS.find(([ending]) => ending.test(field))?.[1].find(([name]) => name.test(unit.toLowerCase()))?.[1];
  if (size === undefined) return undefined;
  return size === 1 ? value : tidy(value * size);
}

/** What tables print where there is no figure. */
export const isBlank = (text: string): boolean => /^([-–—⏤?]*|n\/?a|null)$/i.test(text);
