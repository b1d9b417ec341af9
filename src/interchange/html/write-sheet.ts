import escapeHtml from 'escape-html';
import { clamp, counted } from '../../rules/core';
import { type Markup, PLAIN } from '../exporting/attack-text';
import { batteriesOf, type ExportedShip } from '../exporting/exported-ship';
import { footnotesOf } from '../exporting/notes';
import { type Line, statBlockOf, weaponEntriesOf } from '../exporting/stat-block';
import { STYLE } from './style';

const BOXES_IN_A_GROUP = 5;
const MOST_BOXES = { hull: 100, crew: 50, part: 10 };

/** A longer battery has one box for each weapon, in place of a track for each. */
const MOST_WEAPON_TRACKS = 12;

const FONT_PT = { least: 4, most: 10.5 };

/** What a page holds at the largest font, in characters. A paragraph or a track also wastes part of a line. */
const PAGE = { characters: 4300, perParagraph: 45, perTrack: 130, fixed: 1300 };

const MARKUP: Markup = { ...PLAIN, words: escapeHtml, label: (text) => `<i>${text}</i>` };

const listOf = (lines: readonly Line[]): string =>
  `<dl>${lines.map(([label, text]) => `<div><dt>${label}</dt> <dd>${escapeHtml(text)}</dd></div>`).join('')}</dl><hr>`;

const entryOf = (name: string, html: string): string => `<p><b><i>${escapeHtml(name)}.</i></b> ${html}</p>`;

const entriesOf = (lines: readonly Line[]): string[] => lines.map(([name, text]) => entryOf(name, escapeHtml(text)));

const section = (title: string, parts: readonly string[]): string =>
  parts.length > 0 ? `<h2>${title}</h2>${parts.join('\n')}` : '';

function tableOf(columns: readonly Line[]): string {
  const [heads, cells] = [columns.map(([label]) => `<th>${label}</th>`), columns.map(([, text]) => `<td>${text}</td>`)];
  return columns.length > 0 ? `<table><tr>${heads.join('')}</tr><tr>${cells.join('')}</tr></table><hr>` : '';
}

/** The least of 1, 2, 5, 10, 20, 50 and so on that needs no more boxes than there is room for. */
function pointsPerBox(most: number, room: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / room)));
  return [1, 2, 5, 10].map((step) => step * power).find((points) => most / points <= room) ?? 10 * power;
}

/** A row of boxes to cross off. What is lost already is crossed. */
function trackOf(name: string, most: number, left: number, room: number, unit = 'point'): string {
  const points = pointsPerBox(most, room);
  const count = Math.ceil(most / points);
  const lost = left <= 0 ? count : Math.floor((most - left) / points);
  const groups = Array.from({ length: Math.ceil(count / BOXES_IN_A_GROUP) }, (_, group) => {
    const first = group * BOXES_IN_A_GROUP;
    const boxes = Array.from(
      { length: Math.min(BOXES_IN_A_GROUP, count - first) },
      (_, n) => `<i class="box${first + n < lost ? ' lost' : ''}"></i>`,
    );
    return `<span>${boxes.join('')}</span>`;
  });
  const scale = `${left < most ? `${left} left of ` : ''}${most}${points > 1 ? `, ${counted(points, unit)} a box` : ''}`;
  return `<div class="track"><b>${escapeHtml(name)}<small>${scale}</small></b><div class="boxes">${groups.join('')}</div></div>`;
}

function shipTracks({ sheet: { stats }, ship }: ExportedShip): string[] {
  const condition: Record<string, unknown> = { ...ship.condition };
  const parts = { Crippling: 'cripplingPoints', Rigging: 'riggingHp', Oars: 'oarsHp', Helm: 'helmHp' };
  const { crewCount = 0, holeLimit } = stats;
  return [
    trackOf('Hull', stats.hp, stats.currentHp ?? stats.hp, MOST_BOXES.hull),
    ...Object.entries(parts).flatMap(([name, stat]) => {
      const most = Number(stats[stat] ?? 0);
      return most > 0 ? trackOf(name, most, Number(condition[stat] ?? most), 3 * MOST_BOXES.part) : [];
    }),
    ...(typeof holeLimit === 'number' && holeLimit > 0
      ? [trackOf('Holes', holeLimit, holeLimit - Number(condition.holes ?? 0), MOST_BOXES.crew, 'hole')]
      : []),
    ...(crewCount > 0 ? [trackOf('Crew', crewCount, crewCount, MOST_BOXES.crew, 'hand')] : []),
  ];
}

function weaponTracks({ weapons }: ExportedShip): string[] {
  const hittable = weapons.filter(({ hp }) => hp);
  return batteriesOf(hittable, (weapon) => weapon).flatMap((battery) => {
    if (hittable.length > MOST_WEAPON_TRACKS) {
      const working = battery.filter(({ currentHp }) => currentHp !== 0).length;
      return trackOf(battery[0]?.name ?? '', battery.length, working, MOST_BOXES.crew, 'weapon');
    }
    return battery.map(({ name, hp = 0, currentHp = hp }, index) =>
      trackOf(battery.length > 1 ? `${name} ${index + 1}` : name, hp, currentHp, MOST_BOXES.part),
    );
  });
}

/** Smaller text takes shorter lines and fewer of them, so its room shrinks by nearly the square of its size. */
function fontFor(body: string): number {
  const count = (mark: string) => body.split(mark).length - 1;
  const text = body.replace(/<[^>]*>/g, '').length;
  const needed = PAGE.fixed + text + PAGE.perParagraph * count('<p>') + PAGE.perTrack * count('class="track"');
  return Math.floor(10 * clamp(FONT_PT.most * (PAGE.characters / needed) ** 0.6, FONT_PT.least, FONT_PT.most)) / 10;
}

/** A page to print: the stat block, and boxes to mark damage in. It has no script and loads nothing. */
export function writeSheet(exported: ExportedShip): string {
  const { subtitle, defenses, abilities, details, traits, fittings } = statBlockOf(exported);
  const weapons = weaponEntriesOf(exported, MARKUP).map(([name, text]) => entryOf(name, text));
  const notes = footnotesOf(exported);
  const name = escapeHtml(exported.name);
  const body = `<article>
<header><h1>${name}</h1><p>${escapeHtml(subtitle)}</p></header><hr>
<div class="columns">
${listOf(defenses)}${tableOf(abilities)}${listOf(details)}
${entriesOf(traits).join('\n')}
${section('Fittings', entriesOf(fittings))}
${section('Weapons', weapons)}
</div>
</article>
${section('Damage', shipTracks(exported))}
<div class="weapons">${weaponTracks(exported).join('\n')}</div>
<footer>${notes.map((note) => `<p>${escapeHtml(note)}</p>`).join('')}</footer>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name}</title>
<style>${STYLE}body { font-size: ${fontFor(body)}pt; }</style>
</head>
<body>
${body}
</body>
</html>
`;
}
