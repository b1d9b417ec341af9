import type { Grant } from '../../campaigns/access/roles';
import type { Setup } from '../../rules/core/encounter/setup.shapes';
import type { ShipSpec } from '../../rules/core/ship/ship.shapes';

export type Entrant = Setup['ships'][number];

export const charactersOf = ({ ship }: Entrant): string[] =>
  (ship as ShipSpec | undefined)?.characters?.map(({ key }) => key) ?? [];

export const isAmong = (shipIds: readonly string[], { shipId }: Entrant): boolean =>
  shipId !== undefined && shipIds.includes(shipId);

/**
 * The ships of a battle on which a key plays this character. A character's key is unique only aboard one ship, and a
 * namesake must not open the enemy's side, so where there is doubt it is none.
 */
export function shipsWith(character: string, key: Grant, entrants: readonly Entrant[]): Entrant[] {
  const carriers = entrants.filter((entrant) => charactersOf(entrant).includes(character));
  const named = entrants.filter((entrant) => isAmong(key.ships, entrant));
  if (named.length > 0) {
    const own = carriers.filter((entrant) => named.includes(entrant));
    return own.length > 0 ? own : carriers.filter(({ side }) => named.some((entrant) => entrant.side === side));
  }

  const berths = key.berths.filter((berth) => berth.character === character);
  const earlier = berths.filter(({ beforeKey }) => beforeKey);
  const records = (earlier.length > 0 ? earlier : berths).map(({ shipId }) => shipId);
  const likely = records.length > 0 ? carriers.filter((entrant) => isAmong(records, entrant)) : carriers;
  if (earlier.length === 1) return likely;
  const party = entrants.find(({ shipId }) => shipId !== undefined) ?? entrants[0];
  return key.ships.length === 0 && likely.every(({ side }) => side === party?.side) ? likely : [];
}
