import type { Grant } from '../../campaigns/access/roles';
import type { Holdings } from '../../rules/core/encounter/rights';
import { charactersAboard, hasStation, type ShipEntrant } from '../../rules/core/encounter/stations';
import type { Stage } from '../play/stages.service';

type Holder = Pick<Grant, 'ships' | 'characters' | 'berths'>;

const isAmong = (shipIds: readonly string[], { shipId }: ShipEntrant): boolean =>
  shipId !== undefined && shipIds.includes(shipId);

/** Those that pass the test, or all of them if none does. */
function preferring<T>(items: readonly T[], test: (item: T) => boolean): readonly T[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

/**
 * The ships of a battle on which a key plays this character. A character's key is unique only aboard one ship, and a
 * namesake must not open the enemy's side, so where there is doubt it is none.
 */
function shipsWith(character: string, key: Holder, { entrants, setup }: Stage): readonly ShipEntrant[] {
  const personOn = (entrant: ShipEntrant) => charactersAboard(entrant).filter((one) => one.key === character);
  const carriers = entrants.filter((entrant) => personOn(entrant).length > 0);
  const named = entrants.filter((entrant) => isAmong(key.ships, entrant));
  if (named.length > 0) {
    const own = carriers.filter((entrant) => named.includes(entrant));
    return own.length > 0 ? own : carriers.filter(({ side }) => named.some((entrant) => entrant.side === side));
  }

  const berths = preferring(
    key.berths.filter((berth) => berth.character === character),
    ({ beforeKey }) => beforeKey,
  );
  const records = berths.map(({ shipId }) => shipId);
  const recorded = records.length > 0 ? carriers.filter((entrant) => isAmong(records, entrant)) : carriers;
  const likely = preferring(recorded, (entrant) => personOn(entrant).some(hasStation));
  const isPlayed = (entrant: ShipEntrant) => !setup.autopilot?.includes(entrant.key);
  const played = preferring(entrants, isPlayed);
  if (berths.length === 1 && berths[0]?.beforeKey) {
    // Only a record has a berth, so a namesake on a ship that is written out in the battle may be the one meant.
    const rivals = carriers.filter(({ shipId, side }) => shipId === undefined && side !== likely[0]?.side);
    const meant = preferring(
      preferring([...likely, ...rivals], (entrant) => personOn(entrant).some(hasStation)),
      isPlayed,
    );
    if (likely.some((entrant) => meant.includes(entrant))) return likely;
    return likely.length > 0 && meant.length === 1 ? meant : [];
  }
  const party = played.find(({ shipId }) => shipId !== undefined) ?? played[0];
  return key.ships.length === 0 && likely.every(({ side }) => side === party?.side) ? likely : [];
}

/** What a key plays in this battle. */
export function holdingsOf(key: Holder, stage: Stage): Holdings {
  return {
    ships: stage.entrants.flatMap((entrant) => (isAmong(key.ships, entrant) ? entrant.key : [])),
    characters: key.characters.flatMap((character) =>
      shipsWith(character, key, stage).map((entrant) => ({ ship: entrant.key, character })),
    ),
    playsAllAboard: key.characters.length === 0,
  };
}
