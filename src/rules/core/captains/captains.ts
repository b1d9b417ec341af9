import type { Combat } from '../encounter/combat';
import { admiralsCommand } from './admiral';
import { commandUnderStance } from './plans';
import { endStalemate } from './stalemate';

/** A book's combat with what all books' autopilots share: stances, the admiral's search, and an end to stalemates. */
export function withCaptains(book: Combat): Combat {
  const belowAdmiral: Combat = {
    ...book,
    advance(battle, ctx) {
      const { round } = battle;
      book.advance(battle, ctx);
      if (battle.round > round) endStalemate(book, battle, ctx);
    },
    autopilot: (battle, ship, seen) => commandUnderStance(book, battle, ship, seen),
  };
  return {
    ...belowAdmiral,
    autopilot: (battle, ship, seen, spec) =>
      spec && ship.skill === 'admiral'
        ? admiralsCommand(belowAdmiral, battle, ship, seen, spec)
        : commandUnderStance(book, battle, ship, seen),
  };
}
