import { checkShape, type Field, fieldsOf, invalidRequest, pointerTo, type Shape } from '../../rules/core';

const NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;

/** A URL's text as the field's type. Text that is no such thing stays text, for the check to refuse. */
export function fromText({ type }: Pick<Field, 'type'>, text: string): string | number | boolean {
  if ((type === 'int' || type === 'decimal') && NUMBER.test(text)) return Number(text);
  if (type === 'flag' && (text === 'true' || text === 'false')) return text === 'true';
  return text;
}

/** The parameters of a parsed query string, each given once. */
export function parametersOf(query: unknown): [name: string, text: string][] {
  return Object.entries(query as Record<string, string | string[]>).map(([name, text]) => {
    if (typeof text === 'string') return [name, text];
    const message = `The query parameter "${name.slice(0, 100)}" is given twice. Separate several values with commas.`;
    throw invalidRequest(message, pointerTo(name));
  });
}

export function checkParameters<T extends object>(shape: Shape<T>, parameters: readonly [string, string][]): T {
  const typed = parameters.map(([name, text]) => {
    const field = fieldsOf(shape).find((known) => known.name === name);
    if (!field) return [name, text];
    return [name, field.list ? text.split(',').map((item) => fromText(field, item)) : fromText(field, text)];
  });
  return checkShape(shape, Object.fromEntries(typed));
}
