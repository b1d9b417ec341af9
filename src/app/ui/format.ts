const NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 3 });
const LIST = new Intl.ListFormat('en-GB');

export const number = (value: number): string => NUMBER.format(value);
export const gold = (gp: number): string => `${number(gp)} gp`;
export const signed = (value: number): string => `${value < 0 ? '−' : '+'}${number(Math.abs(value))}`;
export const listed = (items: readonly string[]): string => LIST.format(items);
export const counted = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const uncapitalized = (text: string): string => text.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());

/** Never rounds a chance to nothing or to a certainty. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return '<1%';
  return share >= 0.995 && share < 1 - 1e-9 ? '>99%' : `${Math.round(share * 100)}%`;
}

const SPELLINGS: Record<string, string> = { ac: 'AC', hp: 'HP', dc: 'DC', xp: 'XP', cr: 'CR', sr: 'SR', mc: 'MC' };

/** An id or a field's name as words: `creaturesWithin5Ft` is "Creatures within 5 ft". */
export function inWords(name: string): string {
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z]|\d+[A-Z])|(?<=\d)(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[\s-]+/);
  return capitalized(words.map((word) => SPELLINGS[word] ?? word).join(' '));
}
