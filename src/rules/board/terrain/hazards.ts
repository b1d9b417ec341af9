import { inWords } from '../../core/ids';
import type { KeyEntry } from '../pieces';
import { node, type Part, path, shape } from '../svg/nodes';
import type { Point } from '../svg/text';
import { COLOURS } from '../theme';
import type { Viewport } from '../viewport';

const MOST_DRAWN = 1000;

const rubble = (fill: string) =>
  path('m-8-3 4-4 4 3-2 4zM2-1l5-3 2 5-4 2zM-4 4l4-1 2 4-5 1z', { fill, 'fill-opacity': 0.85 });
const dot = (r: number, fill: string, opacity?: number) => node('circle', { r, fill, opacity });

/** Each fits a circle of radius 10. */
const ICONS = new Map<string, Part>([
  ['debris', rubble('#a89f91')],
  ['burning-debris', rubble('#ff8c42')],
  [
    'mine',
    [path('M0-9V9M-9 0H9M-6-6 6 6M6-6-6 6', { stroke: COLOURS.danger, 'stroke-width': 1.5 }), dot(5, COLOURS.danger)],
  ],
  ['stray-shot', [dot(4, COLOURS.ink, 0.2), dot(1.8, COLOURS.ink)]],
  ['obstacle', path('m-9 5 2-9 6-5 7 3 3 9-4 6h-10z', { fill: '#8d8778', stroke: '#c9c2b0' })],
]);

const UNKNOWN = path('M0-8 9 7H-9z', { stroke: COLOURS.warning, 'stroke-width': 2 });

const iconOf = (kind: string): Part => ICONS.get(kind) ?? UNKNOWN;

/** Those in view, with the ones that would cover each other drawn once. */
export function drawHazards(hazards: readonly { kind: string; at: Point }[], radius: number, viewport: Viewport) {
  const inView = hazards.filter(({ at }) => viewport.holds(at));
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
    marks: drawn.map(({ kind, at }) =>
      node('g', { transform: shape`translate(${at.x} ${at.y}) scale(${size})` }, iconOf(kind)),
    ),
  };
}
