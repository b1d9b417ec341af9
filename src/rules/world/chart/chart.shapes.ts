import { Course } from '../../core/log/course.shapes';
import { LAST_DAY } from '../../core/log/ledger';
import { Decimal, Id, Int, Nested, Text } from '../../core/shapes/fields';
import { Named } from '../../core/shapes/shape';
import { MOST_PLACES, Place } from '../places/place.shapes';
import { LEAST_WIDTH, WIDTH } from './canvas';

@Named('ChartShip', 'A ship to draw. A ship record will do.')
export class ChartShip {
  @Id('Its `data-ship`.', { required: true }) id!: string;
  @Text('Its name.', { required: true }) name!: string;
  @Decimal('The day that its log has reached, from which it goes on along its course.', { max: LAST_DAY }) day?: number;
  @Id('The place that it is at.') placeId?: string;
  @Nested('Its way, if it is on a voyage.', Course) course?: Course;
}

export class ChartView {
  @Decimal("The day to show. Left out, the campaign's, or else 0.", { max: LAST_DAY }) day?: number;
  @Id('One sphere, or a body with its moons and ports. Left out, every system and sea.') of?: string;
  @Int('In pixels. A narrow chart keeps the size of its names.', { min: LEAST_WIDTH, max: WIDTH, default: WIDTH })
  width?: number;
}

export class ChartRequest extends ChartView {
  @Nested('The world.', Place, { required: true, list: MOST_PLACES }) places!: Place[];
  @Nested('The ships.', ChartShip, { list: 2000 }) ships?: ChartShip[];
  @Nested('More ways to draw, such as the `course` of a route.', Course, { list: true }) courses?: Course[];
}
