import { type Calculation, calculation } from '../../core/calculations/calculation';
import { invalidRequest } from '../../core/problem';
import { Choice, Int, Nested, Text } from '../../core/shapes/fields';
import { counted } from '../../core/words';
import { Place } from '../places/place.shapes';
import { SystemRoller } from './roll-system';
import { sol } from './sol';

class StarSystemInput {
  @Choice('A ready system, in place of a rolled one.', 'SampleSystem', ['sol']) sample?: 'sol';
  @Text("The sphere's name, which every id begins with. Left out, it is rolled.", { min: 1, max: 60 }) name?: string;
  @Int('How many planets. Left out, 1d6 + 3.', { min: 1, max: 12 }) planets?: number;
}

class StarSystem {
  @Nested('The sphere, its bodies and its ports. Each comes after its parent.', Place, { required: true, list: true })
  places!: Place[];
}

export const starSystemCalculation = (): Calculation =>
  calculation({
    summary: 'Rolls a star system, with its planets, moons and ports.',
    input: StarSystemInput,
    answer: StarSystem,
    examples: [{ planets: 4 }, { sample: 'sol' }],
    run({ sample, name, planets }, ctx) {
      if (sample && (name ?? planets) !== undefined)
        throw invalidRequest('A sample is not rolled, so it takes neither name nor planets.', '/sample');
      const places = sample ? sol() : new SystemRoller(ctx.dice, name, planets).places;
      const count = (wanted: string) => places.filter(({ kind }) => kind === wanted).length;
      ctx.trace?.add(
        'star-systems',
        `${places[0]?.name} has ${counted(count('body'), 'body', 'bodies')} and ${counted(count('port'), 'port')}.`,
      );
      return { places };
    },
  });
