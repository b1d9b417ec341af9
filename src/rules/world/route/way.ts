import type { Coordinates, Medium, Track } from '../../core/log/course.shapes';
import { legKindsOf, legShapeOf } from '../../core/log/sailing';
import { inMillionths } from '../../core/numbers';
import { notAllowed, notInRuleset } from '../../core/problem';
import type { Ruleset } from '../../core/ruleset';
import { fieldNamed } from '../../core/shapes/shape';
import type { Atlas } from '../places/atlas';
import { CENTRE, milesBetween, Motion, outAlong } from '../places/geometry';
import { classOf, nameOf, type Place } from '../places/place.shapes';
import type { RouteLeg } from './route.shapes';

const MOST_FLOW_LEGS = 50;

/** Where a ship is. `edge` is anywhere just inside a sphere. */
export interface Fix {
  medium: Medium | 'edge';
  within?: string;
  position: Coordinates;
}

export interface Step {
  leg: RouteLeg;
  track: Track;
  /** Where the leg ends, if that moves: its length is then still to be found, unless it `comesIn` from the edge. */
  target?: Motion;
  comesIn?: boolean;
}

export function fixOf(place: Place, atlas: Atlas): Fix {
  const { id, kind, parent, position = CENTRE } = place;
  if (kind !== 'port') return { medium: kind === 'sphere' ? 'edge' : 'surface', within: id, position };
  return { medium: atlas.at(parent)?.kind === 'sphere' ? 'space' : 'surface', within: parent, position };
}

/** Beside the distances of space, where a port is on its world does not count. */
export const motionOf = (atlas: Atlas, { medium, within, position }: Fix, frame: string | undefined): Motion =>
  Motion.of(atlas, within, frame, medium === 'surface' ? CENTRE : position);

/** A track that comes straight in from the edge of a sphere, for so many miles. */
export const inwardTo = (end: Coordinates, miles = 0) => ({
  start: outAlong(end, milesBetween(CENTRE, end) + miles),
  end,
});

export const inMiles = (miles: number): number => (miles >= 1e5 ? Math.round(miles) : inMillionths(miles));

/** The spheres to pass through, the last included. */
function flowPath(atlas: Atlas, from: Place, to: Place): Place[] | undefined {
  const paths = new Map<Place, Place[]>([[from, []]]);
  for (const [sphere, path] of paths) {
    if (sphere.flowsTo?.includes(to.id) ?? true) return path.length < MOST_FLOW_LEGS ? [...path, to] : undefined;
    for (const next of sphere.flowsTo?.flatMap((id) => atlas.at(id) ?? []) ?? []) {
      if (!paths.has(next) && path.length < MOST_FLOW_LEGS) paths.set(next, [...path, next]);
    }
  }
  return undefined;
}

/** Lays out the legs to a place, from the kinds that a book has. */
export class Way {
  readonly steps: Step[] = [];
  private readonly kinds: readonly string[];
  private readonly goal: Fix;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly atlas: Atlas,
    private readonly origin: Fix & { name: string },
    private readonly to: Place,
    private readonly day: number,
  ) {
    this.kinds = legKindsOf(ruleset);
    const goal = (this.goal = fixOf(to, atlas));
    if (origin.medium === 'surface' && goal.medium === 'surface' && origin.within === goal.within) {
      const track = { medium: 'surface', within: goal.within, start: origin.position, end: goal.position } as const;
      this.steps.push({ leg: { kind: 'air', miles: inMiles(milesBetween(track.start, track.end)) }, track });
      return;
    }
    if (!this.kinds.includes('space')) throw this.notInBook('are not on one world', 'travel through space');
    this.passWell('takeoff', origin);
    this.cruise(this.reachSphere());
    this.passWell('landing', goal);
  }

  private notInBook(why: string, lacking: string) {
    const { origin, to, ruleset } = this;
    return notInRuleset(
      `There is no way from ${origin.name} to ${nameOf(to)}: they ${why}, and ${ruleset.id} has no ${lacking}.`,
      '/to',
    );
  }

  private noWay(why: string) {
    return notAllowed('routes', `There is no way from ${this.origin.name} to ${nameOf(this.to)}: ${why}.`, '/to');
  }

  private passWell(kind: 'takeoff' | 'landing', { medium, within, position }: Fix): void {
    if (medium !== 'surface') return;
    const body = this.atlas.at(within);
    if (!body) throw this.noWay('a port with no parent is on no body');
    if (!this.kinds.includes(kind)) return;
    const has = (field: string) => fieldNamed(legShapeOf(this.ruleset), field);
    const leg = {
      kind,
      ...(has('planetClass') && { planetClass: classOf(body) }),
      ...(has('berth') && { berth: true }),
    };
    this.steps.push({ leg, track: { medium, within, start: position, end: position } });
  }

  /** Gives where the ship is once it is in the sphere of its goal. */
  private reachSphere(): Fix {
    const { atlas, origin, goal } = this;
    const [here, there] = [atlas.sphereOf(origin.within), atlas.sphereOf(goal.within)];
    if (here === there && origin.medium !== 'flow') {
      const tops = [origin, goal].map(({ within }) => atlas.lineage(within).at(-1));
      if (tops[0] === tops[1] || origin.within === undefined || tops.some((top) => top?.orbit)) return origin;
    }
    if (!here || !there) throw this.noWay('they are neither in one system, nor both in spheres');
    if (this.kinds.includes('flow')) this.crossFlow(here, there);
    else if (!this.kinds.includes('teleport')) throw this.notInBook('are in different spheres', 'travel between them');
    else {
      const point = motionOf(this.atlas, origin, here.id).on(this.day);
      this.steps.push({
        leg: { kind: 'teleport' },
        track: { medium: 'flow', within: here.id, start: point, end: point },
      });
    }
    return { medium: 'edge', within: there.id, position: CENTRE };
  }

  private crossFlow(here: Place, there: Place): void {
    const { origin } = this;
    const path = here === there ? [there] : flowPath(this.atlas, here, there);
    if (!path) throw this.noWay(`the Flow does not lead from ${nameOf(here)} to ${nameOf(there)}`);
    if (origin.medium === 'surface' || origin.medium === 'space') this.goOut(origin, here.id);
    const point = this.steps.at(-1)?.track.end ?? origin.position;
    [here, ...path].slice(0, -1).forEach(({ id }, index) => {
      const shellCrossings = Number(index === 0 && origin.medium !== 'flow') + Number(index === path.length - 1);
      const track = { medium: 'flow', within: id, start: point, end: point } as const;
      this.steps.push({ leg: { kind: 'flow', shellCrossings }, track });
    });
  }

  private cruise(from: Fix): void {
    const { atlas, goal } = this;
    if (from.medium === 'edge' && goal.medium === 'edge') return;
    if (!this.kinds.includes('teleport')) {
      if (from.medium === 'edge') return this.comeIn(from.within);
      if (goal.medium === 'edge') return this.goOut(from, goal.within);
    }
    // A teleport ends above a system's outermost planet, which therefore stands for its edge.
    const [start, end] = [from, goal].map((fix) =>
      fix.medium === 'edge' ? { ...fix, within: atlas.satellitesOf(fix.within).at(-1)?.id ?? fix.within } : fix,
    ) as [Fix, Fix];
    const around = atlas.lineage(end.within);
    const within = atlas.lineage(start.within).find((place) => around.includes(place))?.id;
    const point = motionOf(this.atlas, start, within).on(this.day);
    const track = { medium: 'space', within, start: point, end: point } as const;
    this.steps.push({ leg: { kind: 'space' }, track, target: motionOf(this.atlas, end, within) });
  }

  private goOut(from: Fix, sphere: string | undefined): void {
    const start = motionOf(this.atlas, from, sphere).on(this.day);
    const miles = this.atlas.edgeMilesOf(sphere) - milesBetween(CENTRE, start);
    if (miles <= 0) return;
    const end = outAlong(start, this.atlas.edgeMilesOf(sphere));
    this.steps.push({
      leg: { kind: 'space', miles: inMiles(miles) },
      track: { medium: 'space', within: sphere, start, end },
    });
  }

  /** The ship enters above its goal, so only how far out that is counts, and a moon counts as its planet. */
  private comeIn(sphere: string | undefined): void {
    const target = motionOf(this.atlas, this.goal, sphere);
    const outMiles = target.orbits.findLast(({ radiusMiles }) => radiusMiles > 0)?.radiusMiles;
    const miles = this.atlas.edgeMilesOf(sphere) - (outMiles ?? milesBetween(CENTRE, target.offset));
    if (miles <= 0) return;
    const track = { medium: 'space', within: sphere, start: CENTRE, end: CENTRE } as const;
    this.steps.push({ leg: { kind: 'space', miles: inMiles(miles) }, track, target, comesIn: true });
  }
}
