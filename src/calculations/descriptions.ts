import { type BookCalculation, inWords, listed } from '../rules/core';

/** What each book's variant of a calculation does. Books that agree share a paragraph. */
export function describeVariants(books: readonly BookCalculation[]): string {
  const idsWith = (summary: string) =>
    books.filter(({ calculation }) => calculation.summary === summary).map(({ ruleset }) => ruleset.id);
  return summariesOf(books)
    .map((summary) => `In ${listed(idsWith(summary))}: ${summary}`)
    .join('\n\n');
}

/** Where the books differ, one book's summary would be wrong for the others, so the name stands in. */
export function headline(name: string, books: readonly BookCalculation[]): string {
  const [summary, ...others] = summariesOf(books);
  return summary && others.length === 0 ? summary : `${inWords(name)}, by each book's own rules.`;
}

const summariesOf = (books: readonly BookCalculation[]): string[] => [
  ...new Set(books.map(({ calculation }) => calculation.summary)),
];
