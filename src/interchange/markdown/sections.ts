// Markdown as headings and lines of plain text, whichever of Homebrewery's, GM Binder's or Obsidian's markup it has.
import MarkdownIt, { type Token } from 'markdown-it';
import { Problem } from '../../rules/core';
import { statNamed } from '../importing/stat-text';

const MOST_LINES = 300_000;
const LONGEST_TITLE = 300;

/** Below every real heading. */
const BOLD_LINE_LEVEL = 7;

// A `<div>` of Homebrewery's holds Markdown, and a line that is indented is no code.
const parser = new MarkdownIt({ html: true }).disable(['html_block', 'code']);

export interface Line {
  /** Counted from 1. */
  number: number;
  /** The words in bold or italics that it starts with. */
  lead?: string;
  /** What follows them. */
  text: string;
}

export interface Section {
  title: string;
  level: number;
  number: number;
  lines: Line[];
}

export const wholeOf = ({ lead = '', text }: Line): string => `${lead} ${text}`.trim();

/** Homebrewery's braces, colons and page breaks, and Obsidian's links, comments and notes. */
const withoutMarkup = (text: string): string =>
  text
    .replace(/\{\{\S{0,200}|\}\}|^\\(?:page|column)\w*|%%.{0,200}?%%|\^\[[^\]]{0,200}\]|^\[![\w-]{1,30}\][+-]?/g, '')
    .replace(/\[\[(?:[^[\]|]{0,200}\|)?([^[\]]{0,200})\]\]/g, '$1')
    .replace(/\s+/g, ' ')
    .replace(/^[ :]+/, '')
    .trimEnd();

/** A break starts a new line, and so does a label in bold, as in "**AC** 15 **HP** 200". */
function linesIn({ children }: Token, firstNumber: number): Line[] {
  const lines: Line[] = [];
  let line: Line = { number: firstNumber, text: '' };
  let emphasis = 0;
  let isLead = false;
  const start = (number: number) => {
    lines.push(line);
    line = { number, text: '' };
    isLead = false;
  };
  const tokens = children ?? [];
  tokens.forEach(({ type, content, nesting }, index) => {
    if (type.endsWith('break')) start(line.number + 1);
    else if (type === 'html_inline' && /^<br/i.test(content)) start(line.number);
    else if (/^(strong|em)_|^html_inline$/.test(type)) {
      const step =
        type === 'html_inline'
          ? /^<(b|strong)>/.test(content)
            ? 1
            : /^<\/(b|strong)>/.test(content)
              ? -1
              : 0
          : nesting;
      if (step === 1 && emphasis === 0 && line.text.trim() && statNamed(tokens[index + 1]?.content ?? ''))
        start(line.number);
      if (step === 1 && emphasis === 0) isLead = line.lead === undefined && line.text.trim() === '';
      emphasis = Math.max(0, emphasis + step);
    } else if (type === 'text' || type === 'code_inline') {
      if (isLead && emphasis > 0) line.lead = (line.lead ?? '') + content;
      else line.text += content;
    }
  });
  return [...lines, line]
    .map(({ number, lead, text }) => ({ number, lead: lead && withoutMarkup(lead), text: withoutMarkup(text) }))
    .filter(({ lead, text }) => lead || text);
}

/** A table of weapons has one in each row. In any other, a label's figure is beside it or under it. */
function linesOfTable(rows: readonly Line[][]): Line[] {
  const [header = [], ...body] = rows;
  const labels = header.map(wholeOf);
  if (labels.some((label) => /^(damage|dmg)$/i.test(label))) {
    return body.flatMap(([name, ...cells]) => {
      const figures = cells.map((cell, index) => `${labels[index + 1]}: ${wholeOf(cell)}`);
      return name ? { number: name.number, lead: wholeOf(name), text: figures.join('; ') } : [];
    });
  }
  const isAcross = labels.filter((label) => statNamed(label)).length > 1 && !labels.some((label) => /\d/.test(label));
  if (isAcross) {
    const isOneShip = body.length === 1 && statNamed(labels[0] ?? '');
    return isOneShip
      ? (body[0] ?? []).map((cell, index) => ({ ...cell, lead: labels[index], text: wholeOf(cell) }))
      : [];
  }
  return rows.flatMap((cells) =>
    cells.flatMap((cell, index) => {
      const [before, after] = [cells[index - 1], cells[index + 1]];
      if (before && statNamed(wholeOf(before))) return [];
      return after && statNamed(wholeOf(cell)) ? { ...cell, lead: wholeOf(cell), text: wholeOf(after) } : cell;
    }),
  );
}

class SectionReader {
  readonly sections: Section[] = [{ title: '', level: 0, number: 1, lines: [] }];

  /** `above` is the count of lines before the text. A fenced block is read once, as Obsidian keeps stat blocks in one. */
  read(text: string, above = 0): void {
    let heading: Token | undefined;
    let rows: Line[][] | undefined;
    let number = above + 1;
    for (const token of parser.parse(text, {})) {
      if (token.map) number = above + token.map[0] + 1;
      if (token.type === 'fence' && above === 0) this.read(token.content.replace(/^title: /, '# '), number);
      else if (token.type === 'heading_open') heading = token;
      else if (token.type === 'table_open') rows = [];
      else if (token.type === 'tr_open') rows?.push([]);
      else if (token.type === 'table_close') {
        this.addLines(linesOfTable(rows ?? []));
        rows = undefined;
      } else if (token.type === 'inline') {
        const lines = linesIn(token, number);
        if (rows)
          rows.at(-1)?.push(lines.length === 1 && lines[0] ? lines[0] : { number, text: lines.map(wholeOf).join(' ') });
        else if (heading && this.isTitle(heading, lines))
          this.open(lines.map(wholeOf).join(' '), Number(heading.tag[1]), number);
        else this.addLines(lines);
        heading = undefined;
      }
    }
  }

  /** A rule under a line of figures makes a heading of it by Markdown's rules, and not by its author's. */
  private isTitle({ markup }: Token, [first, ...others]: readonly Line[]): boolean {
    return (
      markup.startsWith('#') || (others.length === 0 && first?.lead === undefined && !/\d/.test(first?.text ?? ''))
    );
  }

  private open(title: string, level: number, number: number): void {
    this.sections.push({ title: title.slice(0, LONGEST_TITLE), level, number, lines: [] });
  }

  private addLines(lines: readonly Line[]): void {
    for (const line of lines) {
      const isPartTitle = /^(hull|actions|traits|weapons|(weapons?|control|movement): ?\S.*)$/i.test(
        wholeOf(line).replace(/[:.]$/, ''),
      );
      if (isPartTitle && line.lead && line.text === '') this.open(line.lead, BOLD_LINE_LEVEL, line.number);
      else this.sections.at(-1)?.lines.push(line);
    }
  }
}

export function sectionsOf(text: string): Section[] {
  if (text.split(/\r\n?|\n/, MOST_LINES + 1).length > MOST_LINES) {
    throw new Problem('too-large', `A Markdown file may have at most ${MOST_LINES} lines. Split it.`);
  }
  const reader = new SectionReader();
  reader.read(text.replaceAll('\u00a0', ' '));
  return reader.sections;
}
