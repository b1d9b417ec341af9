import { decodeHTMLStrict } from 'entities';
import { isRecord } from '../../rules/core';
import { LONGEST_PROSE } from '../importing/weapon-text';

/** 5etools renders its strings as HTML, with tags of its own such as `{@dice 1d6}`. */
export const escapeEntry = (text: string): string =>
  text.replace(/[<>{}"]|&(?=#?\w+;)/g, (mark) => `&#${mark.charCodeAt(0)};`);

const unescapeEntry = (text: string): string => decodeHTMLStrict(text);

const ATTACKS: Record<string, string> = { m: 'Melee', r: 'Ranged' };

function wordsOfTag(tag: string, text: string): string {
  const [shown = '', , label = shown] = text.split('|');
  if (tag === 'hit') return `${/^[+-]/.test(shown) ? '' : '+'}${shown}`;
  if (tag === 'h') return 'Hit: ';
  if (tag === 'dc') return `DC ${shown}`;
  if (tag === 'actSave') return `${shown} Saving Throw:`;
  if (tag === 'atk' || tag === 'atkr')
    return `${shown
      .split(',')
      .map((kind) => ATTACKS[kind.trim().charAt(0)] ?? '')
      .join(' or ')} Attack:`;
  return tag === 'damage' || tag === 'dice' ? shown : label;
}

function textsIn(entry: unknown): string[] {
  if (typeof entry === 'string') return [entry];
  if (Array.isArray(entry)) return entry.flatMap(textsIn);
  return ['action', 'entries', 'entry', 'items', 'rows'].flatMap((part) =>
    isRecord(entry) ? textsIn(entry[part]) : [],
  );
}

/** The words of nested entries, with each tag as the text that it shows. */
export function proseOf(entries: unknown): string {
  const untagged = (text: string) =>
    text.replace(/\{@(\w{1,30}) ?([^{}]{0,300})\}/g, (_, tag: string, inner: string) => wordsOfTag(tag, inner));
  return unescapeEntry(untagged(untagged(textsIn(entries).join('\n').slice(0, LONGEST_PROSE))));
}
