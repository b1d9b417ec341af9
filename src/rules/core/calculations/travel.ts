import { sumOf, tidy } from '../numbers';
import { atPath, invalidRequest, notInRuleset } from '../problem';
import { Choice, Decimal, Flag, Id, Int, Nested } from '../shapes/fields';
import { Named, type Shape } from '../shapes/shape';
import { withShip } from './sheet.shapes';

const LEG_KINDS = [
  'water',
  'air',
  'tactical',
  'space',
  'takeoff',
  'landing',
  'planet-hop',
  'moon-hop',
  'flow',
  'teleport',
] as const;
export type LegKind = (typeof LEG_KINDS)[number];

/** Each book picks the fields that it has a use for, and declares `kind` again with its own kinds. */
@Named('Leg', 'One stretch of a journey.')
export class Leg {
  @Choice('How the ship travels.', 'LegKind', LEG_KINDS, { required: true }) kind!: LegKind;
  @Decimal('The distance.', { max: 1e13 }) miles?: number;
  @Id('The size class of the planet.') planetClass?: string;
  @Id('The weather.', { list: 10 }) weather?: string[];
  @Decimal('Hours under way in each day.', { min: 0.1, max: 24 }) hoursPerDay?: number;
  @Int('How many pilots take turns at the helm.', { min: 1, max: 24 }) shifts?: number;
  @Int('The rating that the helm is run at. Left out, the best.', { min: 1, max: 30 }) shipRating?: number;
  @Decimal('The current: positive with the ship, negative against it.', { min: -100, max: 100 }) currentMph?: number;
  @Flag('Whether the ship runs under water.') submerged?: boolean;
  @Flag('Whether the ship is at cruising speed.') cruising?: boolean;
}

@Named('LegTime', 'How long one leg takes.')
export class LegTime {
  @Choice('How the ship travels.', 'LegKind', LEG_KINDS, { required: true }) kind!: LegKind;
  @Decimal('Time under way.', { required: true }) minutes!: number;
  @Decimal('Time from start to end, rests included.', { required: true }) elapsedDays!: number;
  @Decimal('The distance.') miles?: number;
  @Decimal('The speed.') speedMph?: number;
}

export function travelInput<Spec extends object, L extends object>(spec: Shape<Spec>, leg: Shape<L>) {
  class TravelInput extends withShip(spec) {
    @Nested('The stretches of the journey, in order.', leg, { required: true, list: 100, minItems: 1 }) legs!: L[];
  }
  return TravelInput;
}

export function travelAnswer<T extends LegTime>(legTime: Shape<T>) {
  class TravelAnswer {
    @Decimal('Time under way.', { required: true }) totalMinutes!: number;
    @Decimal('Time from start to end, rests included.', { required: true }) elapsedDays!: number;
    @Nested('Each leg of the request.', legTime, { required: true, list: true }) legs!: T[];
  }
  return TravelAnswer;
}

/** Times each leg and adds them up. A leg's problems point into the leg. */
export function journey<L, T extends LegTime>(legs: readonly L[], timeOf: (leg: L, index: number) => T) {
  const times = legs.map((leg, index) => atPath(`/legs/${index}`, () => timeOf(leg, index)));
  return {
    totalMinutes: tidy(sumOf(times, ({ minutes }) => minutes)),
    elapsedDays: tidy(sumOf(times, ({ elapsedDays }) => elapsedDays)),
    legs: times,
  };
}

export const elapsedDays = (minutes: number, hoursPerDay = 24): number => tidy(minutes / 60 / hoursPerDay);

export function milesOf(leg: { kind: string; miles?: number }): number {
  if (leg.miles === undefined) throw invalidRequest(`A leg of kind ${leg.kind} needs miles.`, '/miles');
  return leg.miles;
}

/** Nothing is silently ignored: refuses a field that this kind of leg has no use for. */
export function refuseOtherFields<L extends { kind: string }>(leg: L, takes: readonly (keyof L)[]): void {
  for (const field in leg) {
    if (field === 'kind' || takes.includes(field)) continue;
    throw notInRuleset(`In this book a leg of kind ${leg.kind} has no use for ${field}.`, `/${field}`);
  }
}
