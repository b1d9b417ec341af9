import type { Ruleset } from '../ruleset';

/**
 * The one way to read what a book says of itself, and the examples of its calculations. In the package, a ruleset holds
 * none of it, and this module is replaced by a table. So a bundle without forms is smaller.
 */
export function notesOf({ summary, headings, calculations }: Ruleset) {
  const examples = Object.fromEntries(Object.entries(calculations).map(([name, one]) => [name, one.examples]));
  return { summary, headings, examples };
}
