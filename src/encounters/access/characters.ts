import type { Grant } from '../../campaigns/access/roles';
import { charactersAboard, hasParty, hasStation, type Holdings, type ShipEntrant } from '../../rules/core';
import type { Stage } from '../play/stages.service';

type Holder = Pick<Grant, 'ships' | 'characters' | 'berths'>;

const isAmong = (shipIds: readonly string[], { shipId }: ShipEntrant): boolean =>
  shipId !== undefined && shipIds.includes(shipId);

const isCalledParty = (side: string): boolean => /^party\b/i.test(side);

/** Those that pass the test, or all of them if none does. */
function preferring<T>(items: readonly T[], test: (item: T) => boolean): readonly T[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

const sidesOf = (entrants: readonly ShipEntrant[]): string[] => [...new Set(entrants.map(({ side }) => side))];

/** The sides that can be the players', in the order of the setup. It never depends on whose key is asking. */
function possibleParties({ entrants, setup }: Stage): string[] {
  const sidesWhere = (test: (entrant: ShipEntrant) => boolean) => sidesOf(preferring(entrants, test));
  const named = sidesOf(entrants).filter(isCalledParty);
  if (named.length > 0) return named;
  const played = sidesWhere(({ key }) => !setup.autopilot?.includes(key));
  return sidesWhere(hasParty).filter((side) => played.includes(side));
}

/** The ships on which a key that names none of this battle's plays its character, out of those that carry one so keyed. */
function partyShips(character: string, key: Holder, carriers: readonly ShipEntrant[], stage: Stage): ShipEntrant[] {
  const parties = possibleParties(stage);
  const inParty = ({ side }: ShipEntrant) => parties.includes(side);
  const enemyRecords = stage.entrants.filter((entrant) => !inParty(entrant)).map(({ shipId }) => shipId);
  const berths = key.berths.filter((berth) => berth.character === character && !enemyRecords.includes(berth.shipId));
  const records = preferring(berths, ({ beforeKey }) => beforeKey).map(({ shipId }) => shipId);
  if (key.ships.length > 0 && records.length !== 1) return [];
  const meant = carriers.filter((entrant) => inParty(entrant) && (records.length === 0 || isAmong(records, entrant)));

  const [side, rival] = sidesOf(meant);
  if (side === undefined || rival !== undefined) return [];
  if (isCalledParty(side)) return meant;
  // Only the order of the setup is left to go by, and the records must not speak against it.
  const recorded = stage.entrants.filter((entrant) => inParty(entrant) && entrant.shipId !== undefined);
  return side === parties[0] && (recorded.length === 0 || sidesOf(recorded).includes(side)) ? meant : [];
}

/**
 * The ships of a battle on which a key plays this character. A character's key is unique only aboard one ship, and a
 * namesake must not open the enemy's side, so the side is settled first, and where there is doubt it is none.
 */
function shipsWith(character: string, key: Holder, stage: Stage): readonly ShipEntrant[] {
  const personOn = (entrant: ShipEntrant) => charactersAboard(entrant).filter((one) => one.key === character);
  const carriers = stage.entrants.filter((entrant) => personOn(entrant).length > 0);
  const named = stage.entrants.filter((entrant) => isAmong(key.ships, entrant));
  if (named.length === 0)
    return preferring(partyShips(character, key, carriers, stage), (entrant) => personOn(entrant).some(hasStation));
  const own = carriers.filter((entrant) => named.includes(entrant));
  return own.length > 0 ? own : carriers.filter(({ side }) => named.some((entrant) => entrant.side === side));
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
