import { decodeHTML } from 'entities';
import escapeHtml from 'escape-html';
import { LONGEST_PROSE } from '../importing/weapon-text';

/** A word joiner keeps Foundry from reading `[[/r 1d6]]` and `@UUID[…]` as a roll or a link. */
export const asRichText = (text: string): string => escapeHtml(text).replaceAll('[', '&#8288;[');

/** The words of a description, with a line for each paragraph, and rolls and links as their text. */
export const proseOf = (html = ''): string =>
  decodeHTML(
    html
      .slice(0, LONGEST_PROSE)
      .replace(/<\/(p|li|tr|div|h\d)>|<br\s?\/?>/gi, '\n')
      .replace(/<[^<>]*>/g, ' '),
  )
    .replace(/\[\[\/?(?:[a-z]+ )?(?:1?d20 ?)?([^[\]]{0,100})\]\](?:\{[^{}]{0,100}\})?/g, '$1')
    .replace(/[@&]\w{1,20}\[[^[\]]{0,200}\]\{([^{}]{0,100})\}/g, '$1')
    .replace(/[^\S\n]+/g, ' ');
