import { inWords } from '../../rules/core/ids';
import { batteriesOf, type Exhibit, sizeOf } from '../exporting/exhibit';
import { attackText, creditOf, fittingLines, type Line, statLines, thresholdNote } from '../exporting/wording';

const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

/** Entities stand for the marks of HTML, which not every Markdown dialect lets a backslash escape. */
const plain = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\\`*_{}[\]#|~$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/[<>&]/g, (mark) => ENTITIES[mark] ?? mark);

const listOf = (lines: readonly Line[]): string =>
  lines.map(([label, text]) => `- **${plain(label)}** ${plain(text)}`).join('\n');

const section = (title: string, parts: readonly string[]): string[] =>
  parts.some(Boolean) ? [`## ${title}`, ...parts] : [];

function weaponParagraphs(exhibit: Exhibit): string[] {
  return batteriesOf(exhibit).map((weapon) => {
    const { name, count, ac, hp, crew, summary } = weapon;
    const figures = [ac && `AC ${ac}`, hp && `${hp} hit points`, crew && `crew ${crew}`].filter(Boolean).join(', ');
    const text = [attackText(weapon), figures && `${figures}.`, summary].filter(Boolean).join(' ');
    return `***${plain(name)}${count > 1 ? ` (${count})` : ''}.*** ${plain(text)}`;
  });
}

export function writeStatBlock(exhibit: Exhibit): string {
  const { book, name, ship, sheet, setting } = exhibit;
  const hull = book.printedBody(ship)?.name;
  const parts = [
    `# ${plain(name)}`,
    `*${inWords(sizeOf(exhibit))} vehicle (${setting})${hull ? `, ${plain(hull)}` : ''}*`,
    listOf([...statLines(exhibit), ...fittingLines(exhibit)]),
    ...section('Weapons', weaponParagraphs(exhibit)),
    ...section('Not a legal build', [listOf(sheet.problems.map(({ code, message }) => [inWords(code), message]))]),
    thresholdNote(exhibit, 'Fifth edition'),
    plain(creditOf(exhibit)),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
