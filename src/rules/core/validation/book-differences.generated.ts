export const FIELDS_OF_SOME_BOOKS: Partial<Record<string, string[]>> = {};
export const CHOICES_OF_SOME_BOOKS: Partial<Record<string, string[]>> = {};
