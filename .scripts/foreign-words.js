// Finds the fields and choices that a request may hold in some other book, but not in a given one.
const { calculationsOf } = require('../src/rules/core/book/book');
const { HOMEBREW_KINDS } = require('../src/rules/core/book/homebrew');
const { fieldsOf, titleOf } = require('../src/rules/core/shapes/shape');
const { RULESETS } = require('../src/rules/registry');
const { logOf } = require('../src/rules/world/log/log-of');

/** The words of each variant of a shape, and of a set of choices, in all that these books take. */
function wordsIn(books) {
  const shapes = new Set(
    books.flatMap((book) => [
      ...[...calculationsOf(book).values(), logOf(book)].map(({ request }) => request),
      ...HOMEBREW_KINDS.map((kind) => book.catalog.shapeOf(kind)),
    ]),
  );
  const found = { field: {}, choice: {} };
  for (const shape of shapes) {
    const [name, fields] = [titleOf(shape)?.name, fieldsOf(shape)];
    if (name) (found.field[name] ??= []).push(fields.map((field) => field.name));
    for (const field of fields) {
      if (field.choices) (found.choice[field.enumName] ??= []).push(field.choices);
      if (field.shape) shapes.add(field.shape);
    }
  }
  return found;
}

module.exports = function foreignWordsOf(book) {
  const [all, own] = [wordsIn(RULESETS), wordsIn([book])];
  const lacking = (kind) =>
    Object.entries(own[kind]).flatMap(([name, variants]) => {
      const words = [...new Set(all[kind][name].flat())].filter((word) => variants.some((one) => !one.includes(word)));
      return words.length > 0 ? [[name, words.sort().join(' ')]] : [];
    });
  return { field: Object.fromEntries(lacking('field')), choice: Object.fromEntries(lacking('choice')) };
};
