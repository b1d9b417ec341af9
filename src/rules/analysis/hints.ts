import type { BookTypes, TypedGame } from '../core/book/types';
import { Budget } from '../core/budget';
import type { RankedMove } from '../core/captains/best-move.shapes';
import { bestMoves } from '../core/captains/best-moves';
import type { Game } from '../core/encounter/game';
import { copyOf } from '../core/objects';
import { seededContext } from '../core/play-context';

/** Ranks what an awaited ship of a running game could do now, from what its side can see. */
export function hints<Types extends BookTypes>(game: TypedGame<Types>, ship: string) {
  const { field, moment } = game as unknown as Game;
  const encounter = field.resume(moment.encounter.live, seededContext(field.rules, '', new Budget()));
  return copyOf(bestMoves(encounter, ship, { isBlind: true })) as (Omit<RankedMove, 'command'> &
    Pick<Types, 'command'>)[];
}
