import { Warnings } from '../../rules/conversion';
import { type Markup, PLAIN } from '../exporting/attack-text';
import { designOf, type ExportedShip } from '../exporting/exported-ship';
import { footnotesOf } from '../exporting/notes';
import { type Line, statBlockOf, weaponEntriesOf } from '../exporting/stat-block';
import { blocksIn } from './blocks';
import { designLink } from './design-link';
import { outlineOfBlock } from './read-block';
import { sectionsOf } from './sections';

const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };
const RULE = '---';

/** Entities stand for the marks of HTML, which not every Markdown dialect lets a backslash escape. */
const plain = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\\`*_{}[\]#|~$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/[<>&]/g, (mark) => ENTITIES[mark] ?? mark);

const MARKUP: Markup = { ...PLAIN, words: plain, label: (text) => `*${text}*` };

const listOf = (lines: readonly Line[]): string =>
  lines.map(([label, text]) => `- **${label}** ${plain(text)}`).join('\n');

const entryOf = (name: string, markdown: string): string => `***${plain(name).trim()}.*** ${markdown}`.trim();

const entriesOf = (lines: readonly Line[]): string[] => lines.map(([name, text]) => entryOf(name, plain(text)));

const section = (title: string, parts: readonly string[]): string[] =>
  parts.length > 0 ? [`## ${title}`, ...parts] : [];

function tableOf(columns: readonly Line[]): string[] {
  const rows = [columns.map(([label]) => label), columns.map(() => ':---:'), columns.map(([, text]) => text)];
  return columns.length > 0 ? [rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n'), RULE] : [];
}

export function writeStatBlock(exported: ExportedShip): string {
  const { subtitle, defenses, abilities, details, traits, fittings } = statBlockOf(exported);
  const weapons = weaponEntriesOf(exported, MARKUP).map(([name, text]) => entryOf(name, text));
  const notes = footnotesOf(exported);
  const text = [
    `# ${plain(exported.name)}`,
    `*${plain(subtitle)}*`,
    ...[RULE, listOf(defenses), RULE, ...tableOf(abilities), listOf(details), RULE],
    ...entriesOf(traits),
    ...section('Fittings', entriesOf(fittings)),
    ...section('Weapons', weapons),
    ...[RULE, ...notes.map(plain)],
  ].join('\n\n');
  const links = blocksIn(sectionsOf(text))
    .slice(0, 1)
    .map((block) => designLink(designOf(exported, outlineOfBlock(block, new Warnings()))));
  return `${[text, ...links].join('\n\n')}\n`;
}
