import { distance } from 'fastest-levenshtein';

/** One bit for each letter in the word. Letters may share a bit. */
function lettersIn(word: string): number {
  let letters = 0;
  for (let index = 0; index < word.length; index++) letters |= 1 << (word.charCodeAt(index) & 31);
  return letters;
}

function hasAtMost(count: number, bits: number): boolean {
  for (let cleared = 0; cleared < count; cleared++) bits &= bits - 1;
  return bits === 0;
}

/** Known words, found by a misspelling. */
export class Vocabulary {
  private readonly byLength: { word: string; letters: number }[][] = [];

  constructor(words: Iterable<string>) {
    for (const word of new Set(words)) (this.byLength[word.length] ??= []).push({ word, letters: lettersIn(word) });
  }

  /** The words that are at most so many insertions, deletions or replacements away. */
  near(given: string, mostEdits: number): { word: string; edits: number }[] {
    const own = lettersIn(given);
    const found = [];
    for (let length = given.length - mostEdits; length <= given.length + mostEdits; length++) {
      for (const { word, letters } of this.byLength[length] ?? []) {
        // An edit brings in at most one letter and takes out at most one, which rules most words out unmeasured.
        if (!hasAtMost(mostEdits, own & ~letters) || !hasAtMost(mostEdits, letters & ~own)) continue;
        const edits = distance(given, word);
        if (edits <= mostEdits) found.push({ word, edits });
      }
    }
    return found;
  }
}
