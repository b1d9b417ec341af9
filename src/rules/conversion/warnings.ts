const MOST_WARNINGS = 50;
const MOST_LEFT_OUT = 20;

/** The start of a text, never ending in half a character. */
export const cut = (text: string, length: number): string =>
  text.length <= length ? text : text.slice(0, length).replace(/\p{Cs}$/u, '');

/** A user's own words in a message, kept short. */
export const quoted = (text: string): string => `"${cut(text, 60).toWellFormed()}${text.length > 60 ? '…' : ''}"`;

function firstOf(items: ReadonlySet<string>, most: number, rest: (count: number) => string): string[] {
  const all = [...items];
  return all.length > most ? [...all.slice(0, most), rest(all.length - most)] : all;
}

/** What one ship lost or was given on its way into a book. */
export class Warnings {
  private readonly sentences = new Set<string>();
  private readonly leftOut = new Set<string>();

  add(sentence: string): void {
    this.sentences.add(sentence);
  }

  /** Something that the book has no place for. */
  leaveOut(what: string): void {
    this.leftOut.add(what);
  }

  /** A sentence for each thing. */
  each(): string[] {
    return [...this.sentences, ...[...this.leftOut].map((what) => `Not carried over: ${what}.`)];
  }

  /** All that was left out in one sentence, and only so many others, since a file may hold thousands of ships. */
  inBrief(): string[] {
    const lost = firstOf(this.leftOut, MOST_LEFT_OUT, (count) => `${count} more`).join(', ');
    const sentences = firstOf(this.sentences, MOST_WARNINGS, (count) => `There are ${count} more warnings.`);
    return lost ? [`Not carried over: ${lost}.`, ...sentences] : sentences;
  }
}
