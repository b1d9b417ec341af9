const ts = require('typescript');

const parse = (code, path = 'chunk.js') => ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true);

/** A node and all within it, in the order of the text. */
function descendantsOf(node, found = []) {
  found.push(node);
  ts.forEachChild(node, (child) => void descendantsOf(child, found));
  return found;
}

/** Each edit puts `text` in the place of a `node`, or of the span from `start` to `end`. */
function edited(code, edits) {
  const spans = edits.map(({ node, start = node.getStart(), end = node.end, text }) => ({ start, end, text }));
  spans.sort((a, b) => a.start - b.start);
  const pieces = spans.map(({ start, text }, index) => code.slice(spans[index - 1]?.end, start) + text);
  return pieces.join('') + code.slice(spans.at(-1)?.end);
}

module.exports = { descendantsOf, edited, parse };
