import { decodeHTMLStrict } from 'entities';

/** 5etools renders its strings as HTML, with tags of its own such as `{@dice 1d6}`. */
export const escapeEntry = (text: string): string =>
  text.replace(/[<>{}"]|&(?=#?\w+;)/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const unescapeEntry = (text: string): string => decodeHTMLStrict(text);
