import { calculation } from '../../../core/calculations/calculation';
import { Decimal, Id, Text } from '../../../core/shapes/fields';
import type { WayfarerContext } from '../../data/context';
import { rollOn, rowFor } from '../../data/printed-tables';

const TABLE = 'celestial-body-size-categories';
/** The widest body of each class but the last. */
const WIDEST_MILES = [100, 10_000, 100_000, 1_000_000, 10_000_000];

class SizeInput {
  @Decimal("The body's width. Left out, a class is rolled.", { max: 1e13 }) diameterMiles?: number;
}

class Size {
  @Id('The size class, from A to F.', { required: true }) sizeClass!: string;
  @Text('The widths that it covers, in miles.') text?: string;
}

export const celestialSize = calculation({
  summary: 'The size class of a celestial body.',
  input: SizeInput,
  answer: Size,
  examples: [{ diameterMiles: 7900 }, {}],
  run({ diameterMiles }, ctx: WayfarerContext) {
    const rolled = diameterMiles === undefined;
    const { id, cells } = rolled
      ? rollOn(TABLE, ctx)
      : rowFor(TABLE, 1 + WIDEST_MILES.filter((widest) => diameterMiles > widest).length);
    if (!rolled) ctx.trace?.add('What is a Planet', `A body ${diameterMiles} miles across is ${cells[0]}.`);
    return { sizeClass: id.slice(-1).toUpperCase(), text: cells[1] };
  },
});
