// Rewrites a chunk so that it gzips smaller once a user's bundler has minified it. What it does stays the same.
const { minify } = require('terser');
const ts = require('typescript');
const { descendantsOf, edited, parse } = require('./syntax');

/** Putting a function in the place of its one call makes the text shorter, but less alike, and so longer in gzip. */
const COMPRESS = { passes: 2, inline: 0, reduce_funcs: false, pure_getters: true, keep_fargs: false };

const namesIn = (node) => descendantsOf(node).flatMap((one) => (ts.isIdentifier(one) ? one.text : []));

/** An arrow is shorter than a function, but is not hoisted. So a function stays if an earlier statement can reach it. */
function withArrows(code) {
  const { statements } = parse(code);
  const functions = new Map(statements.filter(ts.isFunctionDeclaration).map((one) => [one.name.text, one]));
  const reached = new Set();
  function reach(node) {
    if (reached.has(node)) return;
    reached.add(node);
    for (const name of namesIn(node)) if (functions.has(name)) reach(functions.get(name));
  }
  const edits = statements.flatMap((node) => {
    if (!ts.isFunctionDeclaration(node)) reach(node);
    if (reached.has(node) || node.asteriskToken || node.modifiers) return [];
    if (descendantsOf(node).some(({ kind }) => kind === ts.SyntaxKind.ThisKeyword)) return [];
    const parameters = node.parameters.map((one) => one.getText());
    return { node, text: `var ${node.name.text} = (${parameters}) => ${node.body.getText()};` };
  });
  return edited(code, edits);
}

const [FEWEST_USES, FEWEST_CHARACTERS] = [5, 8];

const isValue = (node) => ![node.parent.name, node.parent.propertyName, node.parent.moduleSpecifier].includes(node);

/** A text that is used all over, such as a rule's heading, is written once. */
function withCommonTextsNamed(code) {
  const uses = new Map();
  for (const node of descendantsOf(parse(code))) {
    if (ts.isStringLiteral(node) && node.text.length >= FEWEST_CHARACTERS && isValue(node))
      uses.set(node.text, [...(uses.get(node.text) ?? []), node]);
  }
  const common = [...uses.values()].filter((nodes) => nodes.length >= FEWEST_USES);
  const nameOf = ({ text }, index) => `${text.toUpperCase().replace(/^\d|\W/g, '_')}$${index}`;
  const declared = common.map(([node], index) => `var ${nameOf(node, index)} = ${node.getText()};\n`);
  const edits = common.flatMap((nodes, index) => nodes.map((node) => ({ node, text: nameOf(node, index) })));
  return declared.join('') + edited(code, edits);
}

async function shorten(code) {
  const options = { module: true, ecma: 2022, mangle: false, compress: COMPRESS, format: { beautify: true } };
  const compressed = (await minify(code, options)).code;
  return withCommonTextsNamed(withArrows(compressed));
}

module.exports = { shorten };
