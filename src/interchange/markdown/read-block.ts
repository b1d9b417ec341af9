import type { Outline, Warnings } from '../../rules/conversion';
import { OutlineBuilder } from '../importing/outline-builder';
import { weaponIn, weaponsInList } from '../importing/weapon-text';
import { type Block, FIGURES_TITLE, hasAttack, PART_TITLE, statOf, typeLineOf } from './blocks';
import { type Line, type Section, wholeOf } from './sections';

/** Words in bold or italics that go on with an entry, and do not name a new one. */
const WITHIN_AN_ENTRY =
  /^(?:(?:hit|miss|range|reach|damage|count|to hit|failure|success|source)\b\W*$|source:|(?:melee|ranged)\b.* attack\b|\w+ saving throw)/i;

/** "Ballista. Ranged Weapon Attack: …", in text that has lost its bold. */
const PLAIN_ENTRY = /^([^.:]{2,80}(?:\([^()]{0,80}\))?)[.:] ((?:melee|ranged)\b.{0,30}attack.*)/i;

/** A trait, action or weapon: a paragraph that starts with its name. */
interface NamedEntry {
  title: string;
  prose: string[];
}

function entryStartedBy(line: Line): NamedEntry | undefined {
  if (line.lead)
    return WITHIN_AN_ENTRY.test(line.lead) || statOf(line) ? undefined : { title: line.lead, prose: [line.text] };
  const [, title, prose = ''] = PLAIN_ENTRY.exec(line.text) ?? [];
  return title === undefined || WITHIN_AN_ENTRY.test(title) ? undefined : { title, prose: [prose] };
}

/** `noun` is what an entry of this section is unless it attacks. */
function readEntries(lines: readonly Line[], noun: string, ship: OutlineBuilder): void {
  const entries: NamedEntry[] = [];
  for (const line of lines) {
    const entry = entryStartedBy(line);
    if (entry) entries.push(entry);
    else if (entries.length > 0) entries.at(-1)?.prose.push(wholeOf(line));
    else if (noun === 'upgrade') ship.take('upgrades', wholeOf(line));
    else if (noun === 'weapon' && !/[a-z]{3}\.$/.test(line.text))
      for (const weapon of weaponsInList(wholeOf(line))) ship.addWeapon(weapon);
  }
  for (const { title, prose } of entries) {
    const weapon = weaponIn(title, prose.join('\n'));
    const attacks =
      weapon.damage && (weapon.attackBonus !== undefined || (noun !== 'trait' && (weapon.save ?? weapon.rangeFt)));
    if (noun === 'weapon' || (attacks && noun !== 'reaction')) ship.addWeapon(weapon);
    else ship.addPart(noun, title);
  }
}

function readFigures(section: Section, ship: OutlineBuilder): void {
  const typeLine = typeLineOf(section);
  ship.take('size', /^spelljammer/i.test(typeLine ?? '') ? undefined : typeLine);
  ship.take('dimensions', /\(([^()]{0,40}\d ?(?:ft|feet|m\b|')[^()]{0,40})\)/i.exec(typeLine ?? '')?.[1]);
  const others: Line[] = [];
  let isInWeapon = false;
  for (const line of section.lines) {
    const found = statOf(line);
    // A figure that the ship has already is that of the weapon above it.
    isInWeapon = entryStartedBy(line) ? hasAttack({ ...section, lines: [line] }) : isInWeapon;
    if (found && !(isInWeapon && ship.has('hp') && ['ac', 'hp', 'costGp'].includes(found.stat)))
      ship.take(found.stat, found.text, found.unit);
    else if (wholeOf(line) !== typeLine) others.push(line);
  }
  readEntries(others, 'trait', ship);
}

const NOUNS: readonly [title: RegExp, noun: string][] = [
  [/^(weapon|armament)/, 'weapon'],
  [/station/, 'station'],
  [/^reaction/, 'reaction'],
  [/action/, 'action'],
  [/^(upgrade|modification|fitting)/, 'upgrade'],
  [/^control/, 'control'],
];

function readPart(section: Section, ship: OutlineBuilder): void {
  const [, kind = '', name = kind ? '' : section.title] = PART_TITLE.exec(section.title) ?? [];
  const noun = NOUNS.find(([title]) => title.test(kind.toLowerCase()))?.[1] ?? 'trait';
  const prose = section.lines.map(wholeOf).join('\n');
  if (/movement$/i.test(kind) || /^(oars|sails)$/i.test(name)) {
    const speed = section.lines.map(wholeOf).find((line) => /^(speed|locomotion)/i.test(line));
    ship.addDrive(name || kind, speed ?? '');
  } else if (name === '') readEntries(section.lines, noun, ship);
  else if (noun === 'weapon' || hasAttack(section)) ship.addWeapon(weaponIn(name, prose));
  else ship.addPart(kind ? noun : 'section', name);
}

export function outlineOfBlock({ name, sections }: Block, warnings: Warnings): Outline {
  const ship = new OutlineBuilder(name, warnings);
  sections.forEach((section, index) => {
    const holdsFigures = index === 0 || /^hull\b/i.test(section.title) || FIGURES_TITLE.test(section.title);
    if (holdsFigures) readFigures(section, ship);
    else readPart(section, ship);
  });
  ship.take('damageThreshold', 0);
  return ship.outline;
}
