export const ADVANTAGES = ['advantage', 'disadvantage'] as const;
/** Left out, a d20 is rolled once. */
export type Advantage = (typeof ADVANTAGES)[number] | undefined;

export interface RollTable<Row> {
  sides: number;
  rows: readonly (Row & { upTo: number })[];
}

/** Rows in rising order of `upTo`, the last of which is `sides`. */
export const rollTable = <Row>(sides: number, rows: readonly (Row & { upTo: number })[]): RollTable<Row> => ({
  sides,
  rows,
});

/** A ship. Outside a battle it may have no key, and its rolls name no owner. */
export type Roller = object & { key?: string };

/** The source of chance. Play rolls it; exact odds walk every way that it can fall. */
export interface Dice {
  /** True when a die always shows the same, so that rolling again would change nothing. */
  readonly fixed: boolean;
  /**
   * The dice of the ship that rolls, where that is not the one that acts, as with a save or a contest. A `secret` roll
   * gives a figure away by its size or number, as a lot among the ship's weapons does.
   */
  of(ship: Roller, secret?: 'secret'): Dice;
  /** Says who rolls from here on, in a phase that no command drives. */
  handTo(ship: Roller): void;
  /** The total of `count` dice. `reason` says what they are for, such as "ballista damage". */
  sum(count: number, sides: number, reason: string): number;
  /**
   * The d20 that is kept. Where only an outcome matters, `outcomeOf` lets odds try one face for each outcome; the
   * caller must then treat alike all faces with one outcome.
   */
  d20(reason: string, advantage?: Advantage, outcomeOf?: (face: number) => unknown): number;
  /** A row that is `valid`: play rerolls the others, and odds leave them out. Nothing if no row is. */
  table<Row>(table: RollTable<Row>, reason: string, valid?: (row: Row) => boolean): Row | undefined;
}

/** Advantage and disadvantage cancel, however many sources each has. `also` is one more source, such as the caller's. */
export function netAdvantage(advantage: boolean, disadvantage: boolean, also?: Advantage): Advantage {
  const up = advantage || also === 'advantage';
  const down = disadvantage || also === 'disadvantage';
  if (up === down) return undefined;
  return up ? 'advantage' : 'disadvantage';
}
