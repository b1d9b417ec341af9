import { tidy } from '../numbers';
import { invalidRequest, notInRuleset } from '../problem';
import { Choice, Decimal, Flag, Id, Int, Nested, Text } from '../shapes/fields';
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
  @Decimal('Time under way.', { required: true, max: 1e20 }) minutes!: number;
  @Decimal('Time from start to end, rests included.', { required: true, max: 1e20 }) elapsedDays!: number;
  @Decimal('The distance.', { max: 1e15 }) miles?: number;
  @Decimal('The speed.', { max: 1e15 }) speedMph?: number;
  @Flag('Whether the ship got only this far along the leg.') unfinished?: boolean;
}

@Named('Stop', 'Where and why a journey ended short.')
export class Stop {
  @Int('The first leg that was not finished, counted from 0.', { required: true }) leg!: number;
  @Text('A heading of the book, or the id of a ruling.', { required: true }) rule!: string;
  @Text('What ran out.', { required: true }) reason!: string;
  @Decimal('The distance still to go, where every leg has one.') milesLeft?: number;
}

@Named('UnderWay', 'What is left of a voyage that was broken off.')
export class UnderWay {
  @Nested('The legs still to sail.', Leg, { required: true, list: 100, minItems: 1 }) legs!: Leg[];
  @Nested('What is left of the first, where its time is already settled.', LegTime) time?: LegTime;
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
    @Nested('Each leg, as far as the ship gets.', legTime, { required: true, list: true }) legs!: T[];
    @Nested('Present when its means end before the journey does.', Stop) stopped?: Stop;
  }
  return TravelAnswer;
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
