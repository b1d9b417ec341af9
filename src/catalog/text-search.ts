import { type Entry, looseKey, memoized } from '../rules/core';

/** An apostrophe stays inside its word, so "ships" finds "ship's". */
export const wordsOf = (text: string): string[] =>
  text
    .split(/[^\p{L}\p{M}\p{N}'’]+/u)
    .map(looseKey)
    .filter(Boolean);

export const namesOf = ({ id, name, aliases = [] }: Entry): string[] => [name, id, ...aliases];

const textOf = memoized((entry: Entry) => {
  const names = namesOf(entry).map(looseKey).join(' ');
  return { names, all: `${names} ${wordsOf(entry.summary).join(' ')}` };
});

/** The entries that hold every word of `q`, whole or in part. Those that hold them in their name come first. */
export function containing(entries: readonly Entry[], q: string): Entry[] {
  const words = wordsOf(q);
  const holds = (text: string) => words.length > 0 && words.every((word) => text.includes(word));
  const found = entries.filter((entry) => holds(textOf(entry).all));
  const isNamed = (entry: Entry) => Number(holds(textOf(entry).names));
  return found.sort((a, b) => isNamed(b) - isNamed(a));
}
