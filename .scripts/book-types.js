// Turns one book's shapes, catalog and actions into the TypeScript types that the packages publish.
const { KINDS, SINGULAR } = require('../src/rules/core/catalog/kinds');
const { calculationsOf } = require('../src/rules/core/book/book');
const { camelCase, pascalCase } = require('../src/rules/core/ids');
const { defineShape, fieldNamed, fieldsOf, titleOf } = require('../src/rules/core/shapes/shape');

const PLAIN_TYPES = {
  int: 'number',
  decimal: 'number',
  flag: 'boolean',
  text: 'string',
  id: 'string',
  json: 'unknown',
};
const SERVICE_FIELDS = ['ruleset', 'campaignId'];

const literals = (values) => values.map((value) => `'${value}'`).join(' | ') || 'never';
const comment = (text, indent = '') => `${indent}/** ${text.replaceAll('*/', '* /')} */\n`;
const idTypeOf = (kind) => `${pascalCase(SINGULAR[kind])}Id`;

class Declarations {
  texts = new Map();
  #names = new Map();

  constructor(ruleset) {
    this.ruleset = ruleset;
  }

  add(name, text) {
    this.texts.set(name, text);
    return name;
  }

  /** The type's name. Two shapes of one name that differ in the same book are numbered. */
  of(shape, wanted = titleOf(shape)?.name ?? shape.name) {
    if (shape === this.ruleset.combat.command) return 'Command';
    if (this.#names.has(shape)) return this.#names.get(shape);
    const body = this.body(shape);
    const textOf = (name) => `${comment(titleOf(shape)?.description ?? name)}export interface ${name} ${body}`;
    let name = wanted;
    for (let number = 2; this.texts.has(name) && this.texts.get(name) !== textOf(name); number++)
      name = wanted + number;
    this.#names.set(shape, name);
    return this.add(name, textOf(name));
  }

  body(shape) {
    const line = (field) => {
      const type = this.#typeOf(field);
      const held = field.list ? `${type.includes('|') ? `(${type})` : type}[]` : type;
      return `${comment(field.description, '  ')}  ${field.name}${field.required ? '' : '?'}: ${held};\n`;
    };
    return `{\n${fieldsOf(shape).map(line).join('')}}`;
  }

  #typeOf({ shape, choices, kind, type }) {
    if (shape) return this.of(shape);
    if (choices) return literals(choices);
    return kind ? idTypeOf(kind) : PLAIN_TYPES[type];
  }
}

function addCommands(types, { command, actions }) {
  types.add('CommandFields', `export interface CommandFields ${types.body(command)}`);
  const takes = { ...actions, react: { takes: ['character', 'reaction'] }, pass: { takes: ['character'] } };
  const fieldsTaken = ({ takes }) => ['ship', ...takes].filter((name) => fieldNamed(command, name));
  const members = Object.entries(takes).map(
    ([id, action]) => `\n  | ({ action: '${id}' } & Pick<CommandFields, ${literals(fieldsTaken(action))}>)`,
  );
  types.add('Command', `${comment(titleOf(command).description)}export type Command =${members.join('')};`);
}

function calculationLine(types, { name, request, answer, calculation }) {
  const fields = fieldsOf(request).filter((field) => !SERVICE_FIELDS.includes(field.name));
  const body = types.of(defineShape(fields), titleOf(request).name);
  const call = `{ request: ${body}; answer: ${types.of(answer)} }`;
  return `${comment(calculation.summary, '    ')}    ${camelCase(name)}: ${call};\n`;
}

/** `own` names the calculations of the book's own entry. Those of the other entries are listed apart. */
module.exports = function bookTypes(ruleset, own) {
  const { catalog, combat } = ruleset;
  const types = new Declarations(ruleset);
  for (const kind of KINDS) {
    const ids = catalog.list(kind).map(({ id }) => id);
    // `string & {}` admits homebrew, and still lets an editor complete the printed ids.
    types.add(
      idTypeOf(kind),
      `export type ${idTypeOf(kind)} = ${ids.length ? `${literals(ids)} | (string & {})` : 'string'};`,
    );
  }
  const ship = types.of(ruleset.ship);
  const state = types.of(combat.state);
  addCommands(types, combat);
  const calculations = [...calculationsOf(ruleset).values()];
  const lines = (isOwn) =>
    calculations.flatMap((one) => (own.includes(one.name) === isOwn ? calculationLine(types, one) : [])).join('');
  const entries = KINDS.map(
    (kind) => `    '${kind}': { id: ${idTypeOf(kind)}; entry: ${types.of(catalog.shapeOf(kind))} };\n`,
  );
  const whole = `export interface ${pascalCase(ruleset.id)}Types {
  id: '${ruleset.id}';
  ship: ${ship};
  command: Command;
  state: ${state};
  event: EncounterEvent;
  option: Option;
  calculations: {\n${lines(true)}  };
  extras: {\n${lines(false)}  };
  catalog: {\n${entries.join('')}  };
}`;
  return [...types.texts.values(), whole].join('\n\n');
};
