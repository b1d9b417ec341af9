// Writes shapes as TypeScript interfaces.
const { titleOf } = require('../src/rules/core/shapes/shape');

const PLAIN_TYPES = {
  int: 'number',
  decimal: 'number',
  flag: 'boolean',
  text: 'string',
  id: 'string',
  json: 'unknown',
};

const literals = (values) => values.map((value) => `'${value}'`).join(' | ') || 'never';
const comment = (text, indent = '') => `${indent}/** ${text.replaceAll('*/', '* /')} */\n`;

class Declarations {
  texts = new Map();
  #names = new Map();

  /** `given` names the type of a shape that is declared elsewhere, and `idType` that of a catalog's ids. */
  constructor({ fieldsOf, given, idType, generic = false }) {
    Object.assign(this, { fieldsOf, given, idType, generic });
  }

  add(name, text) {
    this.texts.set(name, text);
  }

  /** How to refer to a shape's type. Two shapes of one name that differ are numbered. */
  of(shape, wanted = titleOf(shape)?.name ?? shape.name) {
    const known = this.given(shape) ?? this.#names.get(shape);
    if (known) return known;
    const [body, parameter] = [this.body(shape), this.generic ? '<T extends BookTypes>' : ''];
    const about = titleOf(shape) ? comment(titleOf(shape).description) : '';
    const textOf = (name) => `${about}export interface ${name}${parameter} ${body}`;
    let name = wanted;
    for (let number = 2; this.texts.has(name) && this.texts.get(name) !== textOf(name); number++)
      name = wanted + number;
    this.add(name, textOf(name));
    this.#names.set(shape, this.generic ? `${name}<T>` : name);
    return this.#names.get(shape);
  }

  body(shape) {
    const line = (field) => {
      const type = this.#typeOf(field);
      const held = field.list ? `${type.includes('|') ? `(${type})` : type}[]` : type;
      return `${comment(field.description, '  ')}  ${field.name}${field.required ? '' : '?'}: ${held};\n`;
    };
    return `{\n${this.fieldsOf(shape).map(line).join('')}}`;
  }

  #typeOf({ shape, choices, kind, type }) {
    if (shape) return this.of(shape);
    if (choices) return literals(choices);
    return kind ? this.idType(kind) : PLAIN_TYPES[type];
  }
}

module.exports = { comment, Declarations, literals };
