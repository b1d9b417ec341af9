import type { Coordinates } from '../../core/log/course.shapes';
import { sumOf } from '../../core/numbers';
import type { Atlas } from './atlas';
import type { Orbit } from './place.shapes';

export const CENTRE: Coordinates = { xMiles: 0, yMiles: 0 };

export const milesBetween = (a: Coordinates, b: Coordinates): number =>
  Math.hypot(a.xMiles - b.xMiles, a.yMiles - b.yMiles);

export const partWay = (a: Coordinates, b: Coordinates, share: number): Coordinates => ({
  xMiles: a.xMiles + (b.xMiles - a.xMiles) * share,
  yMiles: a.yMiles + (b.yMiles - a.yMiles) * share,
});

/** The point so far from the centre, in the direction of another. */
export function outAlong(point: Coordinates, miles: number): Coordinates {
  const distance = milesBetween(CENTRE, point);
  return distance === 0 ? { xMiles: miles, yMiles: 0 } : partWay(CENTRE, point, miles / distance);
}

/** In radians. */
export const angleOn = ({ periodDays, angleDeg = 0 }: Orbit, day: number): number =>
  2 * Math.PI * (angleDeg / 360 + (periodDays ? (day / periodDays) % 1 : 0));

/** Something that circles carry round: a moon has its own and its planet's. */
export class Motion {
  constructor(
    readonly orbits: readonly Orbit[],
    readonly offset: Coordinates = CENTRE,
  ) {}

  /** Of a point near one place, as seen from the centre of another that it is in. */
  static of(atlas: Atlas, place: string | undefined, frame: string | undefined, offset?: Coordinates): Motion {
    const line = atlas.lineage(place);
    const end = line.findIndex(({ id }) => id === frame);
    return new Motion(
      line.slice(0, end < 0 ? undefined : end).flatMap(({ orbit }) => orbit ?? []),
      offset,
    );
  }

  /** The fastest that it can move. */
  get milesADay(): number {
    return sumOf(this.orbits, ({ radiusMiles, periodDays = Infinity }) => (2 * Math.PI * radiusMiles) / periodDays);
  }

  on(day: number): Coordinates {
    let { xMiles, yMiles } = this.offset;
    for (const orbit of this.orbits) {
      const angle = angleOn(orbit, day);
      xMiles += orbit.radiusMiles * Math.cos(angle);
      yMiles += orbit.radiusMiles * Math.sin(angle);
    }
    return { xMiles, yMiles };
  }
}
