import type { Scope } from '../calculations/scope';
import type { Ruleset } from '../ruleset';
import { type Field, fieldsOf } from '../shapes/shape';
import type { Clock } from './clock';
import type { Reckoning } from './log.shapes';

export type Details = Partial<Reckoning>;

/** What comes with an entry of any kind. */
export interface Occasion {
  note?: string;
  scope: Scope;
}

/** One kind of entry. */
export interface EntryRule<Input = object> {
  /** Its own fields in this book, or nothing where the book has no such thing. */
  fields(ruleset: Ruleset): readonly Field[] | undefined;
  enter(clock: Clock, input: Input, occasion: Occasion): Details;
}

/** A calculation's own fields: the log supplies the ship. */
export function fieldsBesideShip({ calculations }: Ruleset, name: string): Field[] | undefined {
  const input = calculations[name]?.input;
  return input && fieldsOf(input).filter((field) => field.name !== 'ship');
}
