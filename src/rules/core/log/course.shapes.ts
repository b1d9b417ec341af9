import { Choice, Decimal, Id, Nested } from '../shapes/fields';
import { Named } from '../shapes/shape';

export const MOST_MILES = 1e12;

const COORDINATE = { required: true, min: -100 * MOST_MILES, max: 100 * MOST_MILES } as const;
const DAY = { max: 1e20 } as const;

@Named('Coordinates', 'A point on a chart.')
export class Coordinates {
  @Decimal('How far to the east; below 0, to the west.', COORDINATE) xMiles!: number;
  @Decimal('How far to the north; below 0, to the south.', COORDINATE) yMiles!: number;
}

const MEDIA = ['surface', 'space', 'flow'] as const;
export type Medium = (typeof MEDIA)[number];

@Named('Track', 'The line on the chart of one leg.')
export class Track {
  @Choice('What the ship crosses.', 'Medium', MEDIA, { required: true }) medium!: Medium;
  @Id('The body or sphere from whose centre the points are measured. In the Flow, the sphere that was left.')
  within?: string;
  @Nested('Where it begins.', Coordinates, { required: true }) start!: Coordinates;
  @Nested('Where it ends.', Coordinates, { required: true }) end!: Coordinates;
  @Decimal("The day on which it begins. Left out where the ship's means end sooner.", DAY) startDay?: number;
  @Decimal('The day on which it ends.', DAY) endDay?: number;
}

@Named('Course', 'The way of one voyage between places.')
export class Course {
  @Id('The place that the ship left.') from?: string;
  @Id('The place that it is bound for.', { required: true }) to!: string;
  @Nested('The way so far.', Track, { required: true, list: true }) sailed!: Track[];
  @Nested('The rest of the way, as it is expected to go.', Track, { required: true, list: true }) ahead!: Track[];
}
