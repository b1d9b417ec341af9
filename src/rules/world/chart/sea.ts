import { node, type Part, shape } from '../../board/svg/nodes';
import type { Coordinates, Track } from '../../core/log/course.shapes';
import { clamp } from '../../core/numbers';
import { CENTRE, milesBetween } from '../places/geometry';
import { nameOf, type Place } from '../places/place.shapes';
import {
  along,
  COLOURS,
  inMilesText,
  Labels,
  MARGIN,
  noiseOf,
  type Panel,
  pathThrough,
  type Point,
  text,
} from './canvas';
import { type Block, placeBlock, shipBlock, shipsAt } from './gazetteer';
import { courseLine, inkFor, placeGroup, portMark, shipMarks, type ShipSpot } from './marks';
import type { Scene } from './sightings';

const WATER = '#0f3550';
const SHOALS = '#3f93b5';
const LAND = '#cdbb8b';
const PADDING = { x: 130, y: 85 };
const MOST_HEIGHT = 640;
const MOST_ISLANDS = 60;
const ROSE_RADIUS = 34;

/** 1, 2 or 5 times a power of ten. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}

/** A closed curve of about this radius. The chart knows no coasts, so it only says that there is land. */
function coast(centre: Point, radius: number, seed: string): string {
  const noise = noiseOf(seed);
  const waves = [2, 3, 5, 7].map((lobes) => ({ lobes, phase: noise() * 1000, height: (0.3 + noise() * 0.35) / lobes }));
  const points = Array.from({ length: 48 }, (_, step) => {
    const angle = (step * Math.PI) / 24;
    const swell = waves.reduce((sum, { lobes, phase, height }) => sum + height * Math.sin(lobes * angle + phase), 1);
    return along(centre, angle, radius * swell);
  });
  return `${pathThrough(points)}z`;
}

function compassRose(centre: Point): Part {
  const points = [1, 3, 5, 7, 0, 2, 4, 6].map((eighth) => {
    const angle = (eighth * Math.PI) / 4;
    const tip = along(centre, angle, ROSE_RADIUS * (eighth % 2 === 0 ? 1 : 0.6));
    const half = (side: number) => `${pathThrough([centre, along(centre, angle + (side * Math.PI) / 4, 7), tip])}z`;
    return [node('path', { d: half(1), fill: LAND }), node('path', { d: half(-1), fill: '#7d7a66' })];
  });
  return [
    node('circle', {
      cx: centre.x,
      cy: centre.y,
      r: ROSE_RADIUS * 0.74,
      fill: 'none',
      stroke: LAND,
      'stroke-opacity': 0.5,
    }),
    points,
    text('N', along(centre, Math.PI / 2, ROSE_RADIUS + 10), { size: 12, colour: LAND, anchor: 'middle', bold: true }),
  ];
}

/** The ports of one world, to scale. */
export class SeaChart {
  private readonly ports: Place[];
  private readonly middle: Coordinates;
  private readonly pixelsAMile: number;
  private readonly height: number;

  constructor(
    private readonly scene: Scene,
    private readonly world: Place | undefined,
    private readonly width: number,
  ) {
    this.ports = scene.atlas.childrenOf(world?.id).filter(({ kind }) => kind === 'port');
    const ends = scene.lines.flatMap((line) => (this.holds(line) ? [line.start, line.end] : []));
    const points = [...this.ports.map(({ position = CENTRE }) => position), ...ends];
    const [[west, east], [south, north]] = (['xMiles', 'yMiles'] as const).map((axis) => {
      const values = points.map((point) => point[axis]).sort((a, b) => a - b);
      return [values[0] ?? 0, values.at(-1) ?? 0];
    }) as [[number, number], [number, number]];
    this.middle = { xMiles: (west + east) / 2, yMiles: (south + north) / 2 };
    const milesAPixel = Math.max(
      (east - west) / (width - 2 * Math.min(PADDING.x, width / 6)),
      (north - south) / (MOST_HEIGHT - 2 * PADDING.y),
    );
    this.pixelsAMile = 1 / Math.max(milesAPixel || 0.5, 1e-4);
    this.height = Math.round(clamp((north - south) * this.pixelsAMile + 2 * PADDING.y, 320, MOST_HEIGHT));
  }

  draw(): Panel {
    const { scene, height } = this;
    const labels = new Labels(this.width, height, WATER);
    const rose = { x: this.width - MARGIN - ROSE_RADIUS, y: height - MARGIN - ROSE_RADIUS };
    labels.keepClear(rose, 2 * ROSE_RADIUS + 20);
    const spots = this.ports.map((port) => ({ port, point: this.project(port.position ?? CENTRE) }));
    const radius = spots.length > MOST_ISLANDS ? 4 : clamp(40 / Math.sqrt(spots.length), 9, 17);
    for (const { point } of spots) labels.keepClear(point, 2 * radius);
    const moored = spots.flatMap(({ port, point }) =>
      shipsAt(port.id, scene).map(({ ship }) => ({ ship, point, beside: radius + 3 })),
    );
    const ships = shipMarks([...this.sailing(), ...moored], labels);
    const coasts = spots.length > MOST_ISLANDS ? [] : spots.map(({ port, point }) => coast(point, radius, port.id));
    const islands = [
      node(
        'g',
        { stroke: SHOALS, fill: 'none' },
        [34, 20, 9].map((width) => node('path', { d: coasts.join(''), 'stroke-width': width, 'stroke-opacity': 0.17 })),
      ),
      node('path', { d: coasts.join(''), fill: LAND }),
    ];
    const ports = spots.map(({ port, point }) => {
      const lettering = { size: spots.length > MOST_ISLANDS ? 11 : 15, colour: inkFor(port, COLOURS.ink), bold: true };
      return placeGroup(
        port,
        portMark(port, point, Math.min(6, radius)),
        labels.place(nameOf(port), point, radius + 3, lettering),
      );
    });
    const lines = scene.lines.map(
      (line) => this.holds(line) && milesBetween(line.start, line.end) > 0 && this.line(line, line.isSailed, radius),
    );
    return { height, marks: [this.water(), compassRose(rose), islands, lines, ports, ships()] };
  }

  blocks(): Block[] {
    const { scene, world } = this;
    const ships = [
      ...(world ? shipsAt(world.id, scene) : []),
      ...scene.underWay.filter(({ underWay }) => underWay && this.holds(underWay.track)),
    ];
    return [...this.ports.map((port) => placeBlock(port, scene)), ...ships.map((one) => shipBlock(one, scene))];
  }

  private holds({ medium, within }: Track): boolean {
    return medium === 'surface' && within === this.world?.id;
  }

  private project({ xMiles, yMiles }: Coordinates): Point {
    const { middle, pixelsAMile, height } = this;
    return {
      x: this.width / 2 + (xMiles - middle.xMiles) * pixelsAMile,
      y: height / 2 - (yMiles - middle.yMiles) * pixelsAMile,
    };
  }

  /** The way ahead stops off the coast, so that its arrow shows. */
  private line(track: Track, isSailed: boolean, coastRadius: number): Part {
    const [start, end] = [this.project(track.start), this.project(track.end)];
    const short = isSailed ? 0 : Math.min(coastRadius + 7, Math.hypot(end.x - start.x, end.y - start.y) / 2);
    return courseLine([start, along(end, Math.atan2(end.y - start.y, start.x - end.x), short)], isSailed);
  }

  private sailing(): ShipSpot[] {
    return this.scene.underWay.flatMap(({ ship, underWay }) => {
      if (!underWay || !this.holds(underWay.track)) return [];
      const { start, end } = underWay.track;
      return { ship, point: this.project(underWay.point), facesWest: end.xMiles < start.xMiles };
    });
  }

  /** With a grid, and a bar as long as one of its squares. */
  private water(): Part {
    const { height, pixelsAMile } = this;
    const miles = roundStep(70 / pixelsAMile);
    const step = miles * pixelsAMile;
    const origin = this.project(CENTRE);
    const across = (from: number, length: number) =>
      Array.from(
        { length: Math.ceil(length / step) },
        (_, index) => (((from % step) + step) % step) + index * step,
      ).filter((at) => at < length);
    const grid = [
      ...across(origin.x, this.width).map((x) => `M${x.toFixed(1)} 0V${height}`),
      ...across(origin.y, height).map((y) => `M0 ${y.toFixed(1)}H${this.width}`),
    ];
    return [
      [
        node('rect', { width: this.width, height, fill: 'url(#chart-sea)' }),
        node('path', { d: grid.join(''), stroke: '#9fd0ea', 'stroke-opacity': 0.13 }),
        node('path', {
          d: shape`M${MARGIN} ${height - 27}v6h${step}v-6`,
          fill: 'none',
          stroke: LAND,
          'stroke-width': 1.6,
        }),
      ],
      text(inMilesText(miles), { x: MARGIN + step + 8, y: height - 24 }, { size: 12, colour: LAND }),
    ];
  }
}
