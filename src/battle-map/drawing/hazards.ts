import { inWords } from '../../rules/core/ids';
import { type Markup, svg } from './markup';
import type { KeyEntry } from './scene';
import type { Point } from './text';
import { isOnBoard } from './viewport';

const MOST_DRAWN = 1000;

const rubble = (fill: string) =>
  svg`<path d="m-8-3 4-4 4 3-2 4zM2-1l5-3 2 5-4 2zM-4 4l4-1 2 4-5 1z" fill="${fill}" fill-opacity=".85"/>`;

/** Each fits a circle of radius 10. */
const ICONS = new Map<string, Markup>([
  ['debris', rubble('#a89f91')],
  ['burning-debris', rubble('#ff8c42')],
  [
    'mine',
    svg`<path d="M0-9V9M-9 0H9M-6-6 6 6M6-6-6 6" stroke="#ff6b6b" stroke-width="1.5"/><circle r="5" fill="#ff6b6b"/>`,
  ],
  [
    'stray-shot',
    svg`<circle r="1.8" fill="#eef3fb"/><circle r="4" fill="none" stroke="#eef3fb" stroke-opacity=".5" stroke-width=".7"/>`,
  ],
  ['obstacle', svg`<path d="m-9 5 2-9 6-5 7 3 3 9-4 6h-10z" fill="#8d8778" stroke="#c9c2b0"/>`],
]);

const UNKNOWN = svg`<path d="M0-8 9 7H-9z" fill="none" stroke="#ffb454" stroke-width="2"/>`;

const iconOf = (kind: string): Markup => ICONS.get(kind) ?? UNKNOWN;

/** Those in view, with the ones that would cover each other drawn once. */
export function drawHazards(hazards: readonly { kind: string; at: Point }[], radius: number) {
  const inView = hazards.filter(({ at }) => isOnBoard(at));
  const spots = new Map(inView.map((it) => [`${Math.round(it.at.x / 6)} ${Math.round(it.at.y / 6)} ${it.kind}`, it]));
  const drawn = [...spots.values()].slice(0, MOST_DRAWN);
  const size = Math.max(0.45, radius / 10);
  const key = [...new Set(drawn.map(({ kind }) => kind))]
    .slice(0, ICONS.size + 1)
    .map((kind): KeyEntry => ({ icon: iconOf(kind), text: inWords(kind) }));
  const unseen = hazards.length - inView.length + spots.size - drawn.length;
  if (unseen > 0) key.push({ text: `Hazards not shown: ${unseen}` });
  return {
    key,
    marks: drawn.map(
      ({ kind, at }) => svg`<g transform="translate(${at.x} ${at.y}) scale(${size})">${iconOf(kind)}</g>`,
    ),
  };
}
