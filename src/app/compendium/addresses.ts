export const entryRoute = (book: string, kind: string, id: string): string =>
  `/compendium/${book}/${kind}/${encodeURIComponent(id)}`;
