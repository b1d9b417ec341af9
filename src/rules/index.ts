export type * from './core/book/types';
export { Problem } from './core/problem';
export type { Roll } from './core/dice/dice.shapes';
export type { Option } from './core/encounter/commands';
export type { EncounterEvent } from './core/encounter/events';
export type { Game } from './core/encounter/game';
export type { Reachable } from './core/encounter/reach';
