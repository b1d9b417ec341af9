import { inWords } from '../../rules/core/ids';

export const figure = (value: number, digits = 2): string =>
  value.toLocaleString('en-US', { maximumFractionDigits: digits });

export function percent(share: number): string {
  if (share > 0 && share < 0.0005) return '<0.1%';
  return share < 1 && share >= 0.9995 ? '>99.9%' : `${figure(share * 100, 1)}%`;
}

export const withInitials = (words: string): string => words.replace(/\b(ac|hp|dc)\b/gi, (it) => it.toUpperCase());

const UNIT = / (gp|ft|mph|lb|tons|hexes)$/;

/** The API puts the unit in the name: `lengthFt` is a "Length" in "ft". */
export function namedFigure(name: string): { label: string; unit?: string } {
  const words = inWords(name);
  return { label: withInitials(words.replace(UNIT, '')), unit: UNIT.exec(words)?.[1] };
}
