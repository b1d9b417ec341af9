import { quoted } from '../../rules/conversion';
import { type Book, invalidRequest } from '../../rules/core';
import { readRows } from '../csv/read-rows';
import { type Entry, shipFrom, shipsAmong } from '../importing/entries';
import { statNamed } from '../importing/stat-text';
import { type Block, blocksIn } from './blocks';
import { designInLine } from './design-link';
import { outlineOfBlock } from './read-block';
import { sectionsOf } from './sections';

const isTableHeader = (line: string): boolean => line.split('|', 100).filter((cell) => statNamed(cell)).length > 1;

/** `lines` run from the block's title to the next block's. */
function entryOf(block: Block, lines: readonly string[], book: Book): Entry {
  return {
    read(warnings) {
      const outline = outlineOfBlock(block, warnings);
      if (outline.figures.hp === undefined && Object.keys(outline.figures).length < 3) {
        throw invalidRequest('This stat block has no "Hit Points", and too few other figures to go by.', '');
      }
      return shipFrom({ outline, design: lines.map(designInLine).find(Boolean) }, book, warnings);
    },
    locate: ({ message }) => ({
      path: `/lines/${block.number}`,
      message: `Line ${block.number}${block.name ? `, in ${quoted(block.name)}` : ''}: ${message}`,
    }),
  };
}

/** Each stat block of a document, or else the rows of its table. Creatures are ships only where there is nothing else. */
export function readStatBlocks(text: string, book: Book): Entry[] {
  const blocks = blocksIn(sectionsOf(text));
  const lines = text.split(/\r\n?|\n/);
  if (blocks.length === 0) {
    // Blanking the other lines keeps each row's number that of its line.
    if (lines.some(isTableHeader))
      return readRows(lines.map((line) => (line.includes('|') ? line.replace(/^[> ]+/, '') : '')).join('\n'), book);
    throw invalidRequest(
      'No stat block was found. One needs a title, and lines such as "**Armor Class** 15" and "**Hit Points** 300".',
      '',
    );
  }
  const hasVehicles = blocks.some(({ isCreature }) => !isCreature);
  return shipsAmong(
    blocks.map((block, index) =>
      block.isCreature && hasVehicles
        ? `Line ${block.number}, ${quoted(block.name ?? '')}, is passed over as a creature.`
        : entryOf(block, lines.slice(block.number - 1, blocks[index + 1]?.number), book),
    ),
  );
}
