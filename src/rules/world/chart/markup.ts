import { svgText } from '../../board/svg/nodes';

/** SVG that is safe to put in a picture as it is. Only `svg` makes one. */
class Markup {
  constructor(readonly text: string) {}
}
export type { Markup };

/** Strings are escaped, numbers rounded, and `false` and `undefined` draw nothing. */
export type Part = Markup | string | number | false | undefined | readonly Part[];

function textOf(part: Part): string {
  if (part === false || part === undefined) return '';
  if (typeof part === 'string') return svgText(part);
  if (typeof part === 'number') return String(Math.round(part * 1000) / 1000);
  return part instanceof Markup ? part.text : part.map(textOf).join('');
}

export const svg = (source: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(source.map((piece, at) => piece.replace(/\n\s*/g, ' ') + textOf(parts[at])).join(''));
