import { Coordinates, MOST_MILES } from '../../core/log/course.shapes';
import { Choice, Decimal, Flag, Gold, Id, Nested, Text } from '../../core/shapes/fields';
import { Named } from '../../core/shapes/shape';

export const MOST_PLACES = 2000;

export const PLANET_CLASSES = [...'ABCDEFGHIJ'];

/** Earth's. */
const USUAL_CLASS = 'E';

export const PLACE_KINDS = ['sphere', 'body', 'port'] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

@Named('Orbit', "A circle about a body's parent.")
export class Orbit {
  @Decimal('Its radius.', { required: true, max: MOST_MILES }) radiusMiles!: number;
  @Decimal('The time of one anticlockwise turn. Left out, the body stands still.', { min: 0.001, max: 1e9 })
  periodDays?: number;
  @Decimal('Where the body is on day 0, anticlockwise from the east.', { min: -720, max: 720, default: 0 })
  angleDeg?: number;
}

@Named('Goods', 'Something that a port trades.')
export class Goods {
  @Text('What it is.', { required: true, min: 1 }) name!: string;
  @Gold('What a ship pays for it. Left out, it is not for sale.') buyGpPerTon?: number;
  @Gold('What a ship is paid for it. Left out, nobody buys it.') sellGpPerTon?: number;
}

@Named('Place', 'A star system, a body in one, or a port.')
export class Place {
  @Id('The id.', { required: true, max: 100 }) id!: string;
  @Text('Its name. Left out, its id is shown.', { min: 1 }) name?: string;
  @Choice('A sphere is a star system.', 'PlaceKind', PLACE_KINDS, { required: true }) kind!: PlaceKind;
  @Id('The id of the sphere or body that it is in or on. Ports without one share a world.') parent?: string;
  @Text('What there is to know of it.', { max: 2000 }) summary?: string;
  @Id("A body's size, from A to J.", { default: USUAL_CLASS }) planetClass?: string;
  @Nested("A body's orbit. Left out, it is at the centre of its parent.", Orbit) orbit?: Orbit;
  @Nested('Where a port is on its parent. Left out, at 0, 0.', Coordinates) position?: Coordinates;
  @Nested('What a port trades.', Goods, { list: 50 }) goods?: Goods[];
  @Id('The only spheres that the Flow leads to from this one. Left out, all.', { list: true }) flowsTo?: string[];
  @Flag('Whether it, and all in it, exists only for the game master.') hidden?: boolean;
}

export const nameOf = ({ name, id }: Place): string => name ?? id;

export const classOf = ({ planetClass = USUAL_CLASS }: Place): string => planetClass.trim().toUpperCase();
