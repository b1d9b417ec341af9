import { node, type Part, shape } from '../../board/svg/nodes';
import type { Coordinates, Track } from '../../core/log/course.shapes';
import { angleOn, CENTRE, milesBetween, partWay } from '../places/geometry';
import { nameOf, type Place } from '../places/place.shapes';
import { along, COLOURS, Labels, MARGIN, noiseOf, type Panel, type Point, smoothed, text } from './canvas';
import { type Block, placeBlock, shipBlock, shipsAt } from './gazetteer';
import { bodyMark, courseLine, inkFor, isSun, placeGroup, portMark, radiusOf, shipMarks, type ShipSpot } from './marks';
import { radialScale, type RadialScale } from './radial-scale';
import type { Scene } from './sightings';

const NIGHT = '#0e1830';
const STARS = 130;
const POINTS_A_LINE = 32;
const SMOOTHING = 14;
const MOON_RING = 4.5;

/** Where a body or sphere is drawn, and the scale of what circles it. */
interface Frame {
  place?: Place;
  point: Point;
  radius: number;
  scale: RadialScale;
  depth: number;
}

const project = ({ point, scale }: Frame, at: Coordinates): Point =>
  along(point, Math.atan2(at.yMiles, at.xMiles), scale(milesBetween(CENTRE, at)));

const distancesOf = (bodies: readonly Place[]): number[] => bodies.map(({ orbit }) => orbit?.radiusMiles ?? 0);

/** A sphere with its planets, or a planet with its moons. */
export class SystemChart {
  private readonly frames = new Map<string | undefined, Frame>();
  private readonly rings: Part[] = [];
  private readonly ports: { port: Place; point: Point; size?: number }[] = [];
  private readonly satellites: readonly Place[];
  private readonly root: Frame;
  private readonly edge: number;
  private readonly height: number;

  constructor(
    private readonly scene: Scene,
    private readonly centre: Place | undefined,
    private readonly width: number,
  ) {
    const { atlas } = scene;
    this.satellites = atlas.satellitesOf(centre?.id);
    const docks =
      centre?.kind === 'sphere' ? atlas.childrenOf(centre.id).flatMap(({ position }) => position ?? []) : [];
    const distances = distancesOf(this.satellites);
    if (distances.length === 0) distances.push(Math.max(1, ...docks.map((dock) => milesBetween(CENTRE, dock))));
    const outer = Math.min(386, width / 2 - 40, 100 + 45 * distances.length);
    this.edge = outer + 34;
    this.height = 2 * this.edge + 44;
    const scale = radialScale(distances, centre?.kind === 'body' ? 84 : 56, outer, this.edge - outer);
    const radius = centre?.kind === 'body' ? 28 : 0;
    this.root = { place: centre, point: { x: this.width / 2, y: this.height / 2 }, radius, scale, depth: 0 };
    this.layOut(this.root);
  }

  draw(): Panel {
    const { scene, height, root } = this;
    const labels = new Labels(this.width, height, NIGHT);
    const bodies = [...this.frames.values()].filter(({ place }) => place?.kind === 'body');
    bodies.sort((a, b) => a.depth - b.depth);
    for (const { point, radius } of bodies) labels.keepClear(point, 2 * radius + 1);
    for (const { point } of this.ports) labels.keepClear(point, 8);
    const ships = shipMarks(this.shipSpots(), labels);
    const hasSun = bodies.some(({ place, depth }) => place && depth === 0 && isSun(place));
    const drawBody = ({ place, point, radius, depth }: Frame) => {
      if (!place) return undefined;
      const lettering =
        depth > 1
          ? { size: 11, colour: inkFor(place, COLOURS.faint) }
          : { size: 15, colour: inkFor(place, COLOURS.ink), bold: true };
      const mark = bodyMark(place, point, radius, hasSun ? root.point : undefined);
      return placeGroup(place, mark, labels.place(nameOf(place), point, radius, lettering));
    };
    const major = bodies.filter(({ depth }) => depth < 2).map(drawBody);
    const drawnShips = ships();
    const minor = bodies.filter(({ depth }) => depth === 2).map(drawBody);
    const ports = this.ports.map(({ port, point, size = 4.5 }) => {
      const isAdrift = scene.atlas.at(port.parent)?.kind === 'sphere';
      const label = isAdrift && labels.place(nameOf(port), point, 4, { size: 12, colour: inkFor(port, COLOURS.port) });
      return placeGroup(port, portMark(port, point, size), label);
    });
    const note = text(
      'Orbits are spaced to be read, not to scale.',
      { x: this.width - MARGIN, y: height - 16 },
      { size: 11, colour: COLOURS.faint, anchor: 'end' },
    );
    const glow = hasSun && node('circle', { cx: root.point.x, cy: root.point.y, r: 52, fill: 'url(#chart-sunlight)' });
    const rings = node('g', { fill: 'none', stroke: COLOURS.line }, this.rings);
    return { height, marks: [this.sky(), glow, rings, this.lines(), minor, major, ports, drawnShips, note] };
  }

  blocks(): Block[] {
    const { scene, centre, satellites } = this;
    const heart =
      centre?.kind === 'body' ? [centre] : scene.atlas.childrenOf(centre?.id).filter((place) => this.isAtHeart(place));
    const underWay = scene.underWay.filter(({ underWay }) => underWay && this.frameOf(underWay.track));
    return [
      ...heart.map((place) => placeBlock(place, scene, true)),
      ...satellites.map((body) => placeBlock(body, scene)),
      ...[...(centre?.kind === 'sphere' ? shipsAt(centre.id, scene) : []), ...underWay].map((one) =>
        shipBlock(one, scene),
      ),
    ];
  }

  private isAtHeart({ kind, orbit }: Place): boolean {
    return kind === 'body' ? !orbit?.radiusMiles : kind === 'port' && this.centre !== undefined;
  }

  private layOut(frame: Frame): void {
    const { atlas, day } = this.scene;
    const { place: parent, point: origin, scale, depth } = frame;
    this.frames.set(parent?.id, frame);
    const children = atlas.childrenOf(parent?.id);
    const ports = parent ? children.filter(({ kind }) => kind === 'port') : [];
    if (parent?.kind === 'sphere')
      this.ports.push(...ports.map((port) => ({ port, point: project(frame, port.position ?? CENTRE) })));
    else if (ports[0] && depth < 3)
      this.ports.push({
        port: ports[0],
        point: along(origin, -Math.PI / 4, frame.radius + 2),
        size: depth > 1 ? 3 : undefined,
      });

    for (const place of children.filter(({ kind }) => kind === 'body')) {
      const { orbit } = place;
      if (!orbit?.radiusMiles) {
        this.layOut({ ...frame, place, radius: depth === 0 ? Math.max(12, radiusOf(place)) : frame.radius });
        continue;
      }
      const length = scale(orbit.radiusMiles);
      const point = along(origin, angleOn(orbit, day), length);
      const radius = depth === 0 ? radiusOf(place) * (this.centre?.kind === 'body' ? 1.5 : 1) : 2.4;
      const moons = distancesOf(atlas.satellitesOf(place.id));
      const reach = depth === 0 ? radius + 6 + MOON_RING * Math.min(3, Math.max(0, moons.length - 1)) : 0;
      this.rings.push(this.ring(origin, length, depth, orbit.periodDays ? angleOn(orbit, day) : undefined));
      this.layOut({
        place,
        point,
        radius,
        scale: radialScale(moons, Math.min(reach, radius + 6), reach),
        depth: depth + 1,
      });
    }
  }

  /** A planet's orbit is brighter where it has just been, which shows the way that it moves. */
  private ring(centre: Point, radius: number, depth: number, angle: number | undefined): Part {
    const circle = node('circle', {
      cx: centre.x,
      cy: centre.y,
      r: radius,
      'stroke-opacity': depth === 0 ? 0.38 : 0.3,
      'stroke-width': depth === 0 ? 1 : 0.7,
    });
    if (depth > 0 || angle === undefined) return circle;
    const head = along(centre, angle, radius);
    const wake = [30, 55, 85].map((length) => {
      const tail = along(centre, angle - length / radius, radius);
      return node('path', {
        d: shape`M${tail.x} ${tail.y}A${radius} ${radius} 0 0 0 ${head.x} ${head.y}`,
        'stroke-opacity': 0.26,
        'stroke-width': 2.2,
      });
    });
    return [circle, wake];
  }

  private sky(): Part {
    const { centre, height, edge, root } = this;
    const noise = noiseOf(centre?.id ?? '');
    const stars = Array.from({ length: STARS }, () => {
      const [x, y, light] = [
        Math.round(noise() * this.width),
        Math.round(noise() * height),
        Math.round(noise() * 10) / 10,
      ];
      return node('circle', { cx: x, cy: y, r: 0.5 + light * 0.6, opacity: 0.15 + light * 0.4 });
    });
    const shell =
      centre?.kind === 'sphere' &&
      node('circle', {
        cx: root.point.x,
        cy: root.point.y,
        r: edge,
        fill: 'url(#chart-sphere)',
        stroke: '#a9a0f0',
        'stroke-opacity': 0.55,
        'stroke-width': 1.5,
      });
    return [node('rect', { width: this.width, height, fill: NIGHT }), shell, node('g', { fill: '#dfe8ff' }, stars)];
  }

  /** A parentless port's sea is in no system. */
  private frameOf({ medium, within }: Track): Frame | undefined {
    return medium === 'surface' && within === undefined ? undefined : this.frames.get(within);
  }

  private lines(): Part {
    return this.scene.lines.map((line) => {
      const frame = line.medium === 'space' && this.frameOf(line);
      if (!frame || frame.depth > 0 || milesBetween(line.start, line.end) === 0) return undefined;
      // The scale bends a straight line most near the centre, so the points crowd toward its ends.
      const shares = Array.from(
        { length: POINTS_A_LINE + 1 },
        (_, step) => (1 - Math.cos((Math.PI * step) / POINTS_A_LINE)) / 2,
      );
      const points = shares.map((share) => project(frame, partWay(line.start, line.end, share)));
      return courseLine(smoothed(points, SMOOTHING), line.isSailed);
    });
  }

  private shipSpots(): ShipSpot[] {
    const { scene, root, edge } = this;
    const spotAt = (frame: Frame) =>
      frame.place?.kind === 'sphere'
        ? { point: along(root.point, Math.PI / 4, edge) }
        : { point: frame.point, beside: frame.radius };
    const moored = [...this.frames.values()].flatMap((frame) => {
      const { place } = frame;
      const ports = place ? scene.atlas.childrenOf(place.id).filter(({ kind }) => kind === 'port') : [];
      return [...(place ? [place] : []), ...ports].flatMap(({ id, kind, position = CENTRE }) => {
        const spot =
          kind === 'port' && place?.kind === 'sphere' ? { point: project(frame, position), beside: 4 } : spotAt(frame);
        return shipsAt(id, scene).map(({ ship }) => ({ ship, ...spot }));
      });
    });
    const sailing = scene.underWay.flatMap(({ ship, underWay }): ShipSpot[] => {
      const frame = underWay && this.frameOf(underWay.track);
      if (!frame) return [];
      const { track, point } = underWay;
      if (track.medium === 'flow')
        return [{ ship, point: along(root.point, Math.atan2(point.yMiles, point.xMiles), edge + 10) }];
      if (track.medium === 'surface' || frame.depth > 0) return [{ ship, ...spotAt(frame) }];
      return [{ ship, point: project(frame, point), facesWest: track.end.xMiles < track.start.xMiles }];
    });
    return [...sailing, ...moored];
  }
}
