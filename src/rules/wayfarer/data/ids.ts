export const idFrom = (name: string): string => name.toLowerCase().replace(/['!]/g, '').replace(/[ /]/g, '-');

/** What an entry says of itself, where the book prints it under its name. */
export const printed = (name: string, summary: string, source = name) =>
  ({ id: idFrom(name), name, summary, source, provenance: 'printed' }) as const;
