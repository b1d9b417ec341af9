import type { HeldCharacter } from '../../campaigns/access/held-characters';
import type { Grant } from '../../campaigns/access/roles';
import { carriersOf, seatsOf } from '../../campaigns/access/seating';
import type { Holdings, ShipEntrant } from '../../rules/core';
import type { StoredBattlefield } from '../play/battlefield-cache.service';

/** A namesake must not open the enemy's side, so a key that names ships of this battle plays only on their side. */
function shipsWith(
  one: HeldCharacter,
  named: readonly ShipEntrant[],
  { setup }: StoredBattlefield,
): readonly ShipEntrant[] {
  if (named.length === 0) return seatsOf(one, setup);
  const carriers = carriersOf(one.character, setup);
  const own = carriers.filter((entrant) => named.includes(entrant));
  return own.length > 0 ? own : carriers.filter(({ side }) => named.some((entrant) => entrant.side === side));
}

/** What a key plays in this battle. */
export function holdingsOf({ ships, held }: Pick<Grant, 'ships' | 'held'>, battlefield: StoredBattlefield): Holdings {
  const named = battlefield.entrants.filter(({ shipId }) => shipId !== undefined && ships.includes(shipId));
  return {
    ships: named.map(({ key }) => key),
    characters: held.flatMap((one) =>
      shipsWith(one, named, battlefield).map(({ key }) => ({ ship: key, character: one.character })),
    ),
    playsAllAboard: held.length === 0,
  };
}

/** What to tell a key that names characters and has no seat. */
export const UNSEATED =
  'This key plays nobody in this battle. If it should, the game master can call its side "party", ' +
  'or issue a key with `aboard` set to the id of its ship record.';
