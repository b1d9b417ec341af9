// Only forms and schemas read descriptions, labels, examples and headings, which are a seventh of a book's bundle. So the
// package keeps them in tables of their own, which a bundler leaves out of a program that has no forms. In the code, a
// text becomes a mark that says where its table has it, and each shape declares its fields in one call.
const { readdirSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const ts = require('typescript');
const { notesOf } = require('../../src/rules/core/book/notes');
const { RULESETS } = require('../../src/rules/registry');
const { ROOT } = require('../libraries');
const { descendantsOf, edited, parse } = require('./syntax');

const RULES = join(ROOT, 'src', 'rules');
const DECLARE = `import { declareMarked } from ${JSON.stringify(join(__dirname, 'declare-marked.mjs'))};\n`;

const decoratorsOf = (node) => (ts.canHaveDecorators(node) && ts.getDecorators(node)) || [];
const propertyOf = (node, name) =>
  ts.isObjectLiteralExpression(node) ? node.properties.find((one) => one.name?.getText() === name) : undefined;
const textOf = (node) => (node && ts.isStringLiteralLike(node) ? node.text : undefined);

/** A field as `declareMarked` takes it. Its texts go into `row`. */
function markedField({ expression: call }, row) {
  const [description, ...rest] = call.arguments ?? [];
  if (textOf(description) === undefined) return call.getText();
  row.push(description.text);
  const withoutLabel = (node) => {
    const label = propertyOf(node, 'label');
    if (textOf(label?.initializer) === undefined) return node.getText();
    row.push(label.initializer.text);
    return node.getText().replace(label.getText(), 'label: true');
  };
  return `[${[call.expression.getText(), ...rest.map(withoutLabel)].join(', ')}]`;
}

function markedTitle({ expression: call }, row) {
  const [name, description] = call.arguments;
  if (textOf(description) === undefined) return call.getText();
  row.push(description.text);
  return `[${call.expression.getText()}, ${name.getText()}]`;
}

/** The source without its notes. Each class adds a row of texts to `table`, under the names of its fields. */
function withoutNotes(path, source, table) {
  const edits = [];
  const replace = (node, text) => edits.push({ node, text });

  function rewriteShape(shape) {
    const decorators = [shape, ...shape.members].flatMap(decoratorsOf);
    if (decorators.length === 0) return;
    for (const decorator of decorators) replace(decorator, '');
    const row = [];
    const members = shape.members.filter((member) => decoratorsOf(member).length > 0);
    const names = members.map(({ name }) => name.getText());
    const fields = members.map((member, index) => `${names[index]}: ${markedField(decoratorsOf(member)[0], row)}`);
    const [title] = decoratorsOf(shape).map((decorator) => markedTitle(decorator, row));
    const place = (table[names] ??= []).push(row) - 1;
    const rest = place > 0 ? `${title ?? 0}, ${place}` : (title ?? '');
    const text = `; static { declareMarked(this, { ${fields} }, ${rest}); }`;
    edits.push({ start: shape.end - 1, end: shape.end - 1, text });
  }

  /** What has examples is a calculation or a book's combat, and what has headings is a book. */
  function rewriteDefinition(node) {
    const [examples, headings, summary] = ['examples', 'headings', 'summary'].map((name) => propertyOf(node, name));
    for (const property of [examples, headings]) if (property) replace(property, '...{}');
    if ((examples || headings) && textOf(summary?.initializer))
      replace(summary.initializer, `'{.${(table[''] ??= []).push([summary.initializer.text]) - 1}.0}'`);
  }

  for (const node of descendantsOf(parse(source, path)))
    (ts.isClassLike(node) ? rewriteShape : rewriteDefinition)(node);
  return DECLARE + edited(source, edits);
}

/** An esbuild plugin. */
function setNotesAside() {
  const [table, rewritten] = [Object.create(null), new Map()];
  for (const name of readdirSync(RULES, { recursive: true }).sort()) {
    if (!/(?<!\.spec|\.generated)\.ts$/.test(name) || name.startsWith('forms')) continue;
    const path = join(RULES, name);
    const source = readFileSync(path, 'utf8');
    if (/^\s*@[A-Z]|\b(examples|headings)[:,]/m.test(source)) rewritten.set(path, withoutNotes(path, source, table));
  }
  rewritten.set(
    join(RULES, 'core', 'shapes', 'descriptions.ts'),
    `const TABLE = ${JSON.stringify(table)};
     const lookUp = (text) => text.replace(/\\{([\\w,]*)\\.(\\d+)\\.(\\d+)\\}/g, (_mark, names, row, column) => TABLE[names][row][column]);
     export const descriptionOf = ({ description }) => lookUp(description);
     export const labelOf = ({ label }) => label && lookUp(label);`,
  );
  rewritten.set(
    join(RULES, 'core', 'book', 'notes.ts'),
    `const TABLE = ${JSON.stringify(Object.fromEntries(RULESETS.map((ruleset) => [ruleset.id, notesOf(ruleset)])))};
     export const notesOf = ({ id }) => TABLE[id];`,
  );
  return {
    name: 'set-notes-aside',
    setup: (build) =>
      build.onLoad({ filter: /\.ts$/ }, ({ path }) =>
        rewritten.has(path) ? { contents: rewritten.get(path), loader: 'ts' } : undefined,
      ),
  };
}

module.exports = { setNotesAside };
