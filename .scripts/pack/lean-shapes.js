// Only forms and schemas read the descriptions of shapes, which are a tenth of a book's bundle. So the package
// declares each shape's fields in one call, with a mark in place of each description, and keeps the texts in one table.
const { readdirSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const ts = require('typescript');
const { ROOT } = require('../libraries');

const RULES = join(ROOT, 'src', 'rules');
const DECLARE = `import { declareMarked } from ${JSON.stringify(join(__dirname, 'declare-marked.mjs'))};\n`;

const decoratorsOf = (node) => (ts.canHaveDecorators(node) && ts.getDecorators(node)) || [];

/** The source with its decorators rewritten. Each class adds a row of descriptions to `table`. */
function withoutDescriptions(path, source, table) {
  const edits = [];
  const remove = (node) => edits.push({ start: node.getStart(), end: node.end, text: '' });

  function rewrite(shape) {
    const row = [];
    const fields = shape.members.flatMap((member) =>
      decoratorsOf(member).map((decorator) => {
        remove(decorator);
        const { expression: callee, arguments: [description, ...rest] = [] } = decorator.expression;
        const name = member.name.getText();
        if (!description || !ts.isStringLiteralLike(description)) return `${name}: ${decorator.expression.getText()}`;
        row.push(description.text);
        return `${name}: [${[callee, ...rest].map((node) => node.getText()).join(', ')}]`;
      }),
    );
    const titles = decoratorsOf(shape).map((decorator) => {
      remove(decorator);
      const {
        expression: named,
        arguments: [name, description],
      } = decorator.expression;
      if (!ts.isStringLiteralLike(description)) return `, ${decorator.expression.getText()}`;
      row.push(description.text);
      return `, [${named.getText()}, ${name.getText()}]`;
    });
    if (fields.length + titles.length === 0) return;
    const text = `; static { declareMarked(this, ${table.push(row) - 1}, { ${fields.join(', ')} }${titles.join('')}); }`;
    edits.push({ start: shape.end - 1, end: shape.end - 1, text });
  }

  (function visit(node) {
    if (ts.isClassLike(node)) rewrite(node);
    ts.forEachChild(node, visit);
  })(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));

  const lastFirst = edits.sort((a, b) => b.start - a.start);
  return (
    DECLARE + lastFirst.reduce((code, { start, end, text }) => code.slice(0, start) + text + code.slice(end), source)
  );
}

/** An esbuild plugin. */
function leanShapes() {
  const [table, rewritten] = [[], new Map()];
  for (const name of readdirSync(RULES, { recursive: true }).sort()) {
    if (!/(?<!\.spec|\.generated)\.ts$/.test(name)) continue;
    const path = join(RULES, name);
    const source = readFileSync(path, 'utf8');
    if (/^\s*@[A-Z]/m.test(source)) rewritten.set(path, withoutDescriptions(path, source, table));
  }
  rewritten.set(
    join(RULES, 'core', 'shapes', 'descriptions.ts'),
    `const TABLE = ${JSON.stringify(table)};
     export const descriptionOf = ({ description }) =>
       description.replace(/\\{(\\d+)\\.(\\d+)\\}/g, (_mark, row, column) => TABLE[row][column]);`,
  );
  return {
    name: 'lean-shapes',
    setup: (build) =>
      build.onLoad({ filter: /\.ts$/ }, ({ path }) =>
        rewritten.has(path) ? { contents: rewritten.get(path), loader: 'ts' } : undefined,
      ),
  };
}

module.exports = { leanShapes };
