import { Decimal, Gold, Id, Int, Nested, Text } from '../../shapes/fields';
import { Named, type Shape } from '../../shapes/shape';
import { WinRate } from '../study.shapes';

@Named('Price', "Your own price, in place of the book's or where it gives none.")
export class Price {
  @Id('A weapon, modification or helm; `hand`, for one more of the crew; or a better crew, such as `crew-level-3`.', {
    required: true,
  })
  id!: string;
  @Gold('The price of one.', { required: true }) costGp!: number;
}

export function adviceShapes(spec: Shape) {
  @Named('Refit', 'A ship as it could be.')
  class Refit extends WinRate {
    @Nested('The whole ship after the refit, ready for any calculation.', spec, { required: true }) ship!: object;
    @Text('What was changed, in words.', { required: true, list: true }) changes!: string[];
    @Gold('What it adds to the cost of the ship.', { required: true }) costGp!: number;
    @Int('The hands that it adds to the crew.') addedCrew?: number;
    @Gold("What it adds to a day's wages, where the book pays any.") addedWagesGpPerDay?: number;
  }
  class Advice {
    @Nested('The ship as it is, on the same dice as the refits.', WinRate, { required: true }) baseline!: WinRate;
    @Nested('The refits that beat it, best first.', Refit, { required: true, list: true }) refits!: Refit[];
    @Int('The fresh battles behind each rate.', { required: true }) runs!: number;
    @Decimal('How many legal refits were tried.', { required: true }) refitsTried!: number;
    @Id('What was left out for want of a price. `prices` brings it in.', { required: true, list: true })
    unpriced!: string[];
    @Text('What the figures take for granted.', { required: true, list: true }) assumptions!: string[];
  }
  return Advice;
}
