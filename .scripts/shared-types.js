// Takes the declarations that several books have in common out of their files, so that each is written once.
const wordsOf = (text) => new Set(text.replace(/\/\*\*.*?\*\/|'.*?'/g, '').match(/\b[A-Z]\w*/g));

/** Those that are the same in every book that has the name, and that refer only to each other. */
function sharedAmong(books) {
  const variantsOf = (name) => books.flatMap((texts) => texts.get(name) ?? []);
  const isAlike = (name) => variantsOf(name).length > 1 && new Set(variantsOf(name)).size === 1;
  const shared = new Map(books.flatMap((texts) => [...texts]).filter(([name]) => isAlike(name)));
  const needsOwn = (text) => [...wordsOf(text)].some((word) => variantsOf(word).length > 0 && !shared.has(word));
  for (let before; shared.size !== before;) {
    before = shared.size;
    for (const [name, text] of shared) if (needsOwn(text)) shared.delete(name);
  }
  return shared;
}

/** `books` hold each declaration's text by its name. Gives the text of the shared file, and of each book's. */
module.exports = function splitTypes(books) {
  const shared = sharedAmong(books);
  const from = "from '../core/book/shared-types.generated';";
  const fileOf = (texts) => {
    const own = [...texts].flatMap(([name, text]) => (shared.has(name) ? [] : text)).join('\n\n');
    const names = [...texts.keys()].filter((name) => shared.has(name));
    const used = wordsOf(own);
    return `import type { IdOtherThan } from '../core/book/types';
import type { ${names.filter((name) => used.has(name)).join(', ')} } ${from}

export type { ${names.join(', ')} } ${from}

${own}\n`;
  };
  return { shared: `${[...shared.values()].join('\n\n')}\n`, own: books.map(fileOf) };
};
