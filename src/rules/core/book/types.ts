import type { Kind } from '../catalog/kinds';
import type { DiceChoice } from '../dice/dice.shapes';
import type { SavedGame } from '../encounter/game';
import type { Player } from '../encounter/player';
import type { HouseRuleChoice } from '../house-rules';
import type { Book } from './book';
import type { HomebrewKind } from './homebrew';

export interface CallTypes {
  request: object;
  answer: object;
}

/** One book's own types, as its `types.generated.ts` has them. */
export interface BookTypes {
  id: string;
  ship: { condition?: object };
  entrant: object;
  command: object;
  state: object;
  event: object;
  option: object;
  /** `never` in a book without a grid. */
  reachable: object;
  calculations: Record<string, CallTypes> & { encounter: CallTypes; sheet: CallTypes; fittings: CallTypes };
  /** The calculations that have entries of their own. */
  extras: Record<string, CallTypes>;
  catalog: Record<Kind, { id: string; entry: object }>;
}

/** Nothing that is passed in is changed, so it may be `as const`. */
export type Given<T> = T extends string | number | boolean | undefined
  ? T
  : unknown extends T
    ? T
    : T extends (infer Item)[]
      ? readonly Given<Item>[]
      : { readonly [Key in keyof T]: Given<T[Key]> };

// prettier-ignore
type Letter = 'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h' | 'i' | 'j' | 'k' | 'l' | 'm' | 'n' | 'o' | 'p' | 'q' | 'r' | 's' | 't' | 'u' | 'v' | 'w' | 'x' | 'y' | 'z' | '-';
type RestAfter<Word extends string, First extends string> = Word extends `${First}${infer Rest}` ? Rest : never;

/** Any id but these. Plain `string` would overlap them, and a test of `kind` would then narrow nothing. */
export type IdOtherThan<Word extends string> = [Word] extends [never]
  ? string
  : ('' extends Word ? never : '') | { [First in Letter]: `${First}${IdOtherThan<RestAfter<Word, First>>}` }[Letter];

export type Call<Types extends CallTypes> = (body: Given<Types['request']>) => Types['answer'];

export interface TypedCatalog<Types extends BookTypes> {
  list<K extends Kind>(kind: K): Types['catalog'][K]['entry'][];
  /** By id or by printed name, in any spelling. */
  get<K extends Kind>(kind: K, id: Types['catalog'][K]['id']): Types['catalog'][K]['entry'];
}

/** One battle. A refused command throws and changes nothing. */
export interface TypedGame<Types extends BookTypes> {
  /** What happened in the last move, or at the start. */
  readonly events: Types['event'][];
  readonly warnings: string[];
  /** The same events, with no secret declaration other than this side's: for a screen that both sides share. */
  openEvents(side?: string): Types['event'][];
  /** What the game master may do now. For a player, see `skyhelm-rules/players`. */
  options(): Types['option'][];
  /** Everywhere that an awaited ship can end its move. It throws in a book without a grid. */
  reach(): Types['reachable'][];
  /** Plays a command as the game master, with any dice that a person rolled for it, and gives its events. */
  play(command: Given<Types['command']>, dice?: Given<DiceChoice>): Types['event'][];
  /** Hands a ship to the autopilot, which plays on at once if the ship is awaited, or takes it back. */
  autopilot(ship: string, enabled?: boolean): Types['event'][];
  /** The battle as the game master sees it, or as one player does. */
  view(player?: Given<Player>): Types['state'];
  /** Each ship with its damage and casualties, ready for any calculation or the next battle. */
  ships(): { key: string; ship: Types['ship'] }[];
  /** A game that goes its own way from here, on the same dice. */
  clone(): TypedGame<Types>;
  toJSON(): SavedGame;
}

export interface TableChoices<Types extends BookTypes> {
  /** An entry needs an `id`, and takes the place of a printed one with that id. */
  homebrew?: { [K in HomebrewKind]?: (Partial<Types['catalog'][K]['entry']> & { id: string })[] };
  houseRules?: (HouseRuleChoice & { id: Types['catalog']['rulings']['id'] })[];
}

interface BookBasics<Types extends BookTypes> {
  readonly id: Types['id'];
  readonly title: string;
  readonly rulesVersion: string;
  readonly catalog: TypedCatalog<Types>;
  /** The same book without its own types, for code that serves all five. */
  readonly untyped: Book;
  /** The book with a table's homebrew and house rules. */
  with(choices: Given<TableChoices<Types>>): TypedBook<Types>;
  start(setup: Given<Types['calculations']['encounter']['request']>): TypedGame<Types>;
  /** Plays on from `JSON.parse(JSON.stringify(game))`. */
  resume(saved: unknown): TypedGame<Types>;
}

/** A book's calculations, catalog and battles, with its own types. */
export type TypedBook<Types extends BookTypes> = BookBasics<Types> & {
  readonly [Name in keyof Types['calculations']]: Call<Types['calculations'][Name]>;
};

/** A book's types, from the book. */
export type TypesOf<Of> = Of extends { resume(saved: unknown): TypedGame<infer Types> } ? Types : never;
