import { DIFFICULTIES, type Difficulty } from '../../catalog/figures';
import type { Combat } from '../../encounter/combat';
import { MOST_SHIPS, type Setup, TACTICS, type Tactics } from '../../encounter/setup.shapes';
import { Choice, Decimal, Id, Int, Nested, Text } from '../../shapes/fields';
import { Named, omit, type Shape, shapeAt } from '../../shapes/shape';
import type { ShipSpec } from '../../ship/ship.shapes';
import { WinRate } from '../study.shapes';

/** How often the party should win. */
export const WIN_RATES: Record<Difficulty, number> = { easy: 0.95, medium: 0.8, hard: 0.6, deadly: 0.35 };
export const DEFAULT_COUNT = 3;
export const USUAL_RUNS = 600;

export type Entrant = Setup['ships'][number];

export function opponentsShapes(combat: Combat, ship: Shape<ShipSpec>) {
  const entrant = shapeAt(combat.setup, 'ships') as Shape<Entrant>;
  class OpponentsInput extends omit(combat.setup, 'ships', 'autopilot') {
    @Nested("The party's ships, all of one side.", entrant, { required: true, list: MOST_SHIPS - 1, minItems: 1 })
    ships!: Entrant[];
    @Choice('How hard the fight should be: the party wins 95%, 80%, 60% or 35%.', 'Difficulty', DIFFICULTIES)
    difficulty?: Difficulty;
    @Decimal('How often the party should win, in place of `difficulty`.', { min: 0.01, max: 0.99 }) winRate?: number;
    @Int('How many fights to offer.', { min: 1, max: 10, default: DEFAULT_COUNT }) count?: number;
    @Int('The most enemy ships in a fight. Left out, two more than twice the party.', { min: 1, max: MOST_SHIPS - 1 })
    maxShips?: number;
    @Id('The hulls, creatures or printed ships to choose from. Left out, all.', { list: true, minItems: 1 })
    hulls?: string[];
    @Nested('Ships to choose from as they are, such as stored ones by `shipId`.', ship, { list: 20, minItems: 1 })
    designs?: ShipSpec[];
    @Int('Fresh battles for each fight. The search shrinks with it.', { min: 1, max: USUAL_RUNS, default: USUAL_RUNS })
    runs?: number;
    @Choice('What the enemy aims for.', 'Tactics', TACTICS, { default: 'destroy' }) tactics?: Tactics;
  }
  @Named('BuiltEncounter', "An enemy for the party. The win rate is the party's, on dice that the search never saw.")
  class BuiltEncounter extends WinRate {
    @Text('Who they are.', { required: true }) name!: string;
    @Nested("Ready to append to the party's `ships`.", entrant, { required: true, list: true }) ships!: Entrant[];
    @Decimal('How long the fight lasted, on average.', { required: true }) meanRounds!: number;
  }
  class Opponents {
    @Nested('The fights, nearest to the target first.', BuiltEncounter, { required: true, list: true })
    encounters!: BuiltEncounter[];
  }
  return { input: OpponentsInput, answer: Opponents };
}
