/** Words that other books know and one book lacks, separated by spaces: by the name of a shape, or of a set of choices. */
export type ForeignWords = Record<'field' | 'choice', Partial<Record<string, string>>>;

/** A field or a choice that a request names and its book does not have. */
export interface UnknownWord {
  kind: keyof ForeignWords;
  owner: string;
  word: string;
}

const byBook = new Map<string, ForeignWords>();

/** With these, a program that has loaded one book can tell another book's field from a misspelt one. */
export const declareForeignWords = (rulesetId: string, words: ForeignWords): void => void byBook.set(rulesetId, words);

export const isForeignTo = (rulesetId: string, { kind, owner, word }: UnknownWord): boolean =>
  byBook.get(rulesetId)?.[kind][owner]?.split(' ').includes(word) === true;
