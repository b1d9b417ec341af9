export type Attributes = Record<string, string | number | false | undefined>;

/** An SVG element as plain data, which `svgText` writes out and any view library can render. */
export interface SvgNode {
  name: string;
  /** In SVG's own spelling, such as `stroke-width`. */
  attributes: Record<string, string>;
  children: (SvgNode | string)[];
}

/** Strings are text, and `false` and `undefined` draw nothing. */
export type Part = SvgNode | string | false | undefined | readonly Part[];

const written = (value: string | number): string =>
  typeof value === 'number' ? String(Math.round(value * 1000) / 1000) : value;

/** A path or a transform on one line, with its numbers rounded. */
export const shape = (source: TemplateStringsArray, ...values: (string | number)[]): string =>
  source.map((piece, at) => piece.replace(/\n\s*/g, ' ') + written(values[at] ?? '')).join('');

const isList = (part: Part): part is readonly Part[] => Array.isArray(part);

export function flattened(part: Part): (SvgNode | string)[] {
  if (!part) return [];
  return isList(part) ? part.flatMap(flattened) : [part];
}

export function node(name: string, given: Attributes, ...children: Part[]): SvgNode {
  const attributes: SvgNode['attributes'] = {};
  for (const [attribute, value] of Object.entries(given)) {
    if (value !== undefined && value !== false) attributes[attribute] = written(value);
  }
  return { name, attributes, children: flattened(children) };
}

export const path = (d: string, attributes: Attributes): SvgNode => node('path', { d, fill: 'none', ...attributes });

export const movedTo = ({ x, y }: { x: number; y: number }, ...children: Part[]): SvgNode =>
  node('g', { transform: shape`translate(${x} ${y})` }, children);

/** XML 1.0 has no way to write these, not even as references. */
const NOT_XML = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const escaped = (text: string): string =>
  text.replace(NOT_XML, '\uFFFD').replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

export function svgText(part: SvgNode | string): string {
  if (typeof part === 'string') return escaped(part);
  const { name, attributes, children } = part;
  const start = [name, ...Object.entries(attributes).map(([key, value]) => `${key}="${escaped(value)}"`)].join(' ');
  return children.length === 0 ? `<${start}/>` : `<${start}>${children.map(svgText).join('')}</${name}>`;
}
