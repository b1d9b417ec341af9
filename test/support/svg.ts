import { SaxesParser } from 'saxes';

interface SvgElement {
  name: string;
  attributes: Record<string, string>;
  text: string;
}

/** Every element of a picture, in order. Throws unless it is well-formed XML. */
export function elementsOf(svg: string): SvgElement[] {
  const parser = new SaxesParser();
  const elements: SvgElement[] = [];
  const open: SvgElement[] = [];
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, attributes, text: '' };
    elements.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', (text) => void (open.at(-1).text += text));
  parser.write(svg).close();
  return elements;
}

export const textsOf = (svg: string, name = 'text'): string[] =>
  elementsOf(svg).flatMap((element) => (element.name === name ? element.text : []));
