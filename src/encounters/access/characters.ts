import type { Berth } from '../../campaigns/access/berths';
import type { Grant } from '../../campaigns/access/roles';
import { carriersOf, seatsOf } from '../../campaigns/access/seating';
import type { Holdings, ShipEntrant } from '../../rules/core';
import type { Stage } from '../play/stages.service';

/** A namesake must not open the enemy's side, so a key that names ships of this battle plays only on their side. */
function shipsWith(berth: Berth, named: readonly ShipEntrant[], { setup }: Stage): readonly ShipEntrant[] {
  if (named.length === 0) return seatsOf(berth, setup);
  const carriers = carriersOf(berth.character, setup);
  const own = carriers.filter((entrant) => named.includes(entrant));
  return own.length > 0 ? own : carriers.filter(({ side }) => named.some((entrant) => entrant.side === side));
}

/** What a key plays in this battle. */
export function holdingsOf({ ships, berths }: Pick<Grant, 'ships' | 'berths'>, stage: Stage): Holdings {
  const named = stage.entrants.filter(({ shipId }) => shipId !== undefined && ships.includes(shipId));
  return {
    ships: named.map(({ key }) => key),
    characters: berths.flatMap((berth) =>
      shipsWith(berth, named, stage).map(({ key }) => ({ ship: key, character: berth.character })),
    ),
    playsAllAboard: berths.length === 0,
  };
}

/** What to tell a key that names characters and has no seat. */
export const UNSEATED =
  'This key plays nobody in this battle. If it should, the game master can call its side "party", ' +
  'or issue a key with `aboard` set to the id of its ship record.';
