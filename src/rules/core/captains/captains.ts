import type { Combat } from '../encounter/combat';
import { admiralsCommand } from './admiral';
import { SPECS } from './guess';
import { commandUnderStance } from './plans';
import { endStalemate } from './stalemate';

/** A book's combat with what all books' autopilots share: stances, the admiral's search, and an end to stalemates. */
export function withCaptains(book: Combat): Combat {
  const belowAdmiral: Combat = {
    ...book,
    build(spec, ctx) {
      const design = book.build(spec, ctx);
      SPECS.set(design as object, spec);
      return design;
    },
    advance(battle, ctx) {
      const { round } = battle;
      book.advance(battle, ctx);
      if (battle.round > round) endStalemate(book, battle, ctx);
    },
    autopilot: (battle, ship, seen) => commandUnderStance(book, battle, ship, seen),
  };
  return {
    ...belowAdmiral,
    autopilot: (battle, ship, seen) =>
      ship.skill === 'admiral'
        ? admiralsCommand(belowAdmiral, battle, ship, seen)
        : commandUnderStance(book, battle, ship, seen),
  };
}
