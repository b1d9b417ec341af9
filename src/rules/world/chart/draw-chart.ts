import { node, shape, svgText } from '../../board/svg/nodes';
import { listed, shown } from '../../core/words';
import type { Atlas } from '../places/atlas';
import { nameOf, type Place } from '../places/place.shapes';
import { COLOURS, MARGIN, type Panel, text, WIDTH } from './canvas';
import type { ChartRequest } from './chart.shapes';
import { gazetteer } from './gazetteer';
import { inkFor, placeGroup } from './marks';
import { SeaChart } from './sea';
import { sceneOf } from './sightings';
import { SystemChart } from './system';

const HEADING_HEIGHT = 58;

/** More drawings than this make a chart that nobody reads. `of` draws any of the rest. */
const MOST_SHEETS = 12;

const GRADIENTS = node(
  'defs',
  {},
  node(
    'radialGradient',
    { id: 'chart-sunlight' },
    node('stop', { offset: 0.25, 'stop-color': '#ffc85c', 'stop-opacity': 0.6 }),
    node('stop', { offset: 1, 'stop-color': '#ff9d42', 'stop-opacity': 0 }),
  ),
  node(
    'radialGradient',
    { id: 'chart-sphere' },
    node('stop', { 'stop-color': '#1d2c52' }),
    node('stop', { offset: 0.9, 'stop-color': '#111c38' }),
    node('stop', { offset: 1, 'stop-color': '#232659' }),
  ),
  node(
    'radialGradient',
    { id: 'chart-sea', r: 0.75 },
    node('stop', { 'stop-color': '#15496b' }),
    node('stop', { offset: 1, 'stop-color': '#0d2c45' }),
  ),
);

/** One drawing to make. With no place, it is of those that have no parent. */
interface Sheet {
  shows: 'system' | 'sea';
  place?: Place;
}

const portsOn = (atlas: Atlas, id: string | undefined): number =>
  atlas.childrenOf(id).filter(({ kind }) => kind === 'port').length;

function sheetsOf(atlas: Atlas, place: Place): Sheet[] {
  if (place.kind === 'sphere') return [{ shows: 'system', place }];
  const parent = atlas.at(place.parent);
  if (place.kind === 'port') return [{ shows: parent?.kind === 'sphere' ? 'system' : 'sea', place: parent }];
  if (atlas.childrenOf(place.id).every(({ kind }) => kind === 'port')) return [{ shows: 'sea', place }];
  return [{ shows: 'system', place }, ...(portsOn(atlas, place.id) > 1 ? [{ shows: 'sea', place } as const] : [])];
}

/** Every system, and then every world with several ports. */
function allSheets(atlas: Atlas): Sheet[] {
  const tops = atlas.childrenOf(undefined);
  const hasLooseOrbits = tops.some(({ orbit }) => orbit?.radiusMiles);
  const whole = tops.filter(({ kind }) => kind === 'sphere' || (kind === 'body' && !hasLooseOrbits));
  const seas = atlas.places.filter(
    (place) => place.kind === 'body' && !whole.includes(place) && portsOn(atlas, place.id) > 1,
  );
  return [
    ...(hasLooseOrbits ? [{ shows: 'system' } as const] : []),
    ...whole.flatMap((place) => sheetsOf(atlas, place)),
    ...(portsOn(atlas, undefined) > 0 || tops.length === 0 ? [{ shows: 'sea' } as const] : []),
    ...seas.map((place) => ({ shows: 'sea', place }) as const),
  ];
}

function titleOf({ shows, place }: Sheet): string {
  if (!place) return shows === 'sea' ? 'The sea' : 'The system';
  return shows === 'sea' ? `Ports of ${nameOf(place)}` : nameOf(place);
}

function heading(sheet: Sheet, day: number, width: number): Panel {
  const { place } = sheet;
  const y = HEADING_HEIGHT / 2;
  const title = text(
    titleOf(sheet),
    { x: MARGIN, y },
    { size: 22, bold: true, colour: place && inkFor(place, COLOURS.ink), room: width - 180 },
  );
  const date = text(`Day ${shown(day)}`, { x: width - MARGIN, y }, { size: 15, colour: COLOURS.faint, anchor: 'end' });
  return { height: HEADING_HEIGHT, marks: [place ? placeGroup(place, title) : title, date] };
}

function omitted(sheets: readonly Sheet[], width: number): Panel[] {
  if (sheets.length <= MOST_SHEETS) return [];
  const words = `${sheets.length - MOST_SHEETS} more systems and seas are not shown. Ask for the chart of one.`;
  return [
    {
      height: 44,
      marks: text(words, { x: MARGIN, y: 18 }, { size: 14, colour: COLOURS.faint, room: width - 2 * MARGIN }),
    },
  ];
}

/** The chart has its own background, and neither styles nor scripts, so it reads the same on any page. */
export function drawChart(
  atlas: Atlas,
  { day = 0, of, width = WIDTH, ships = [], courses = [] }: Omit<ChartRequest, 'places'>,
): string {
  const scene = sceneOf(atlas, day, ships, courses);
  const sheets = of === undefined ? allSheets(atlas) : sheetsOf(atlas, atlas.get(of, '/of'));
  const drawn = sheets.slice(0, MOST_SHEETS);
  const panels = drawn.flatMap((sheet) => {
    const chart = new (sheet.shows === 'sea' ? SeaChart : SystemChart)(scene, sheet.place, width);
    return [heading(sheet, day, width), chart.draw(), gazetteer(chart.blocks(), width)];
  });
  let height = 0;
  const stacked = [...panels, ...omitted(sheets, width)].map((panel) => {
    height += panel.height;
    return node('g', { transform: shape`translate(0 ${height - panel.height})` }, panel.marks);
  });
  return svgText(
    node(
      'svg',
      {
        xmlns: 'http://www.w3.org/2000/svg',
        viewBox: shape`0 0 ${width} ${height}`,
        width,
        height,
        'font-family': "Inter, 'Segoe UI', system-ui, 'DejaVu Sans', sans-serif",
        'stroke-linejoin': 'round',
      },
      node('title', {}, `${listed(drawn.map(titleOf))} on day ${shown(day)}`),
      GRADIENTS,
      node('rect', { width, height, rx: 10, fill: COLOURS.frame }),
      stacked,
    ),
  );
}
