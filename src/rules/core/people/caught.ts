import type { Context } from '../context';
import { charactersOf, type Crewed, type Member } from './vitals';

/** A lot from 1 to 100 for one person on deck. An area takes in those whose lot is within its share of the deck. */
export const lotAboard = (ship: Crewed, ctx: Context): number =>
  ctx.dice.of(ship, 'secret').sum(1, 100, 'who is caught');

/** The living characters within an area that covers this share of the deck. */
export const charactersCaught = (ship: Crewed, share: number, ctx: Context, except?: Member): Member[] =>
  charactersOf(ship).filter(
    ({ vitals }) => !vitals.dead && vitals !== except?.vitals && (share >= 1 || lotAboard(ship, ctx) <= 100 * share),
  );

/** Whom a shot at the crew finds once no hand is left. */
export const firstStanding = (ship: Crewed): Member | undefined =>
  charactersOf(ship).find(({ vitals }) => vitals.hp > 0);
