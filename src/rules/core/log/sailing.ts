import type { Leg, LegKind, LegTime, Stop } from '../calculations/travel';
import { fieldNamed, shapeAt } from '../shapes/shape';
import type { Ruleset } from '../ruleset';
import type { ShipCondition } from '../ship/ship.shapes';
import type { Clock } from './clock';
import type { VoyageDice } from './voyage-dice';

const IN_ATMOSPHERE: readonly LegKind[] = ['water', 'air', 'takeoff', 'landing'];

export const isInSpace = ({ kind }: Pick<Leg, 'kind'>): boolean => !IN_ATMOSPHERE.includes(kind);

export const legShapeOf = ({ calculations }: Ruleset) => shapeAt(calculations.travel?.input, 'legs');

export const legKindsOf = (ruleset: Ruleset): readonly string[] =>
  fieldNamed(legShapeOf(ruleset), 'kind')?.choices ?? [];

/** What every book's `travel` answers. */
export interface Journey {
  totalMinutes: number;
  elapsedDays: number;
  legs: LegTime[];
  stopped?: Stop;
  condition?: ShipCondition;
}

/** Lets a timed leg go by, with its upkeep, its air and what the crew learns. */
export function passLeg(clock: Clock, leg: LegTime): void {
  const { accounts, ruleset, ctx } = clock;
  ruleset.purser?.beforeLeg?.(accounts, leg);
  clock.sail(leg.elapsedDays, isInSpace(leg));
  if (leg.kind === 'flow' && !leg.unfinished) clock.serve({ flowTrips: 1 });
  accounts.spec = ruleset.purser?.afterLeg?.(accounts.spec, leg, ctx) ?? accounts.spec;
}

/** Sails the legs of `ledger.underWay` for at most so many days, and leaves the rest there. `more` is for `travel`. */
export function sail(clock: Clock, dice: VoyageDice, mostDays: number, more: object): Journey {
  const { accounts, log } = clock;
  const { underWay } = accounts.ledger;
  Object.assign(log, { mostDays, underWay, ledger: accounts.ledger });
  const journey = clock.calculate<Journey>('travel', { ...more, legs: underWay?.legs });
  accounts.ledger = { ...accounts.ledger, underWay: log.underWay };
  if (journey.condition) clock.change({ condition: journey.condition });
  dice.from('upkeep', () => journey.legs.forEach((leg) => passLeg(clock, leg)));
  return journey;
}
