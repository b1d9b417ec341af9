// Which sections of a document make up each stat block.
import { type Stat, statAtStartOf, statNamed } from '../importing/stat-text';
import { type Line, type Section, wholeOf } from './sections';

const LONGEST_TYPE_LINE = 200;

const CREATURES =
  'aberration|beast|celestial|dragon|elemental(?! (?:air)?ship)|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead';
const SIZE = 'tiny|small|medium|large|huge|gargantuan|colossal';
const CREATURE_LINE = new RegExp(`^(?:${SIZE})(?: or \\w+)? (?:${CREATURES})\\b`, 'i');
const VEHICLE_LINE = new RegExp(
  `^(?:(?:${SIZE}) (?:\\w+ ){0,2}(?:vehicle|\\w*ship|\\w*boat|vessel|object|construct|spelljammer)|spelljammer \\()`,
  'i',
);

/** The title of a part of a stat block, or of a list of parts. */
export const PART_TITLE =
  /^(hull|controls?|(?:control and )?movement|weapons?|armaments?|(?:action )?stations?|(?:bonus |legendary )?actions?|reactions?|traits?|features|upgrades|modifications|fittings|aboard)(?:\s*:\s*(.*)|$)/i;

/** A title that says only that figures follow. */
export const FIGURES_TITLE = /(?:^| )(stat ?block|stat(?:istic)?s|summary|specifications?|overview|details)$/i;

/** A weapon or a helm has none of these. */
const OF_A_WHOLE_SHIP: readonly Stat[] = ['cargoTons', 'dimensions', 'lengthFt', 'pace', 'passengers', 'str'];

export interface Block {
  name: string | undefined;
  number: number;
  level: number;
  isCreature: boolean;
  /** The first has the ship's own figures. */
  sections: Section[];
}

export function statOf(line: Line): { stat: Stat; unit?: string; text: string } | undefined {
  const named = line.lead === undefined ? undefined : statNamed(line.lead);
  return named ? { ...named, text: line.text } : statAtStartOf(wholeOf(line));
}

/** "Gargantuan vehicle (100 ft. by 20 ft.)", or what a creature has in its place. */
export function typeLineOf({ lines }: Section): string | undefined {
  const isTypeLine = (text: string) =>
    text.length < LONGEST_TYPE_LINE && !/[^t]\.$/.test(text) && (VEHICLE_LINE.test(text) || CREATURE_LINE.test(text));
  return lines.slice(0, 4).map(wholeOf).find(isTypeLine);
}

export const hasAttack = ({ lines }: Section): boolean =>
  lines.some((line) => /\bto hit\b|\battack(?: roll)?:|\bhit:/i.test(wholeOf(line)));

function startsBlock(section: Section, stats: ReadonlySet<Stat>, open: Block | undefined): boolean {
  const isPart = PART_TITLE.test(section.title);
  if (!isPart && typeLineOf(section)) return true;
  const hasBody = stats.has('ac') && stats.has('hp');
  const isWhole = stats.size > 1 && OF_A_WHOLE_SHIP.some((stat) => stats.has(stat));
  if (!open) return (hasBody || isWhole) && (!isPart || /^hull/i.test(section.title));
  if (isPart || (FIGURES_TITLE.test(section.title) && section.level > open.level)) return false;
  return (
    isWhole ||
    (hasBody &&
      section.level <= open.level &&
      (!hasAttack(section) || stats.has('speed') || stats.has('crew') || stats.has('damageThreshold')))
  );
}

/** A block that has no title of its own goes by the one above it, or else by its first line. */
function blockAt(section: Section, parent: Section | undefined): Block {
  const isUntitled = PART_TITLE.test(section.title) || FIGURES_TITLE.test(section.title);
  const own = isUntitled ? section.title.replace(PART_TITLE, '').replace(FIGURES_TITLE, '') : section.title;
  const { title, level, number } = (!own && parent) || { ...section, title: own };
  const [first] = section.lines;
  const isName = first && !statOf(first) && wholeOf(first) !== typeLineOf(section);
  const name = title || (isName ? wholeOf(first) : undefined);
  const before = !own && parent ? [parent] : [];
  return {
    name,
    number,
    level,
    isCreature: CREATURE_LINE.test(typeLineOf(section) ?? ''),
    sections: [...before, section],
  };
}

export function blocksIn(sections: readonly Section[]): Block[] {
  const blocks: Block[] = [];
  const parents: Section[] = [];
  let open: Block | undefined;
  for (const section of sections) {
    while ((parents.at(-1)?.level ?? -1) >= section.level) parents.pop();
    const stats = new Set(section.lines.flatMap((line) => statOf(line)?.stat ?? []));
    if (startsBlock(section, stats, open)) blocks.push((open = blockAt(section, parents.at(-1))));
    else if (open && (section.level > open.level || PART_TITLE.test(section.title) || hasAttack(section)))
      open.sections.push(section);
    else open = undefined;
    if (section.title) parents.push(section);
  }
  return blocks;
}
