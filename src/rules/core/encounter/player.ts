import { unknownId } from '../problem';
import { Id } from '../shapes/fields';
import { Named } from '../shapes/shape';
import { checkShape } from '../validation/check';
import { type Battle, shipNamed } from './battle';
import type { Battlefield } from './battlefield';
import type { Holdings } from './rights';
import { charactersAboard } from './stations';

@Named('Player', 'One who plays a ship, or one character aboard it.')
class PlayerAboard {
  @Id("The ship's key.", { required: true }) ship!: string;
  @Id("The character's key. Left out, the whole ship.") character?: string;
}

/** A whole side by its name, or a ship, or one character aboard it. */
export type Player = string | PlayerAboard;

export function holdingsOf(player: Player, { entrants }: Battlefield, battle: Battle): Holdings {
  if (typeof player === 'string') {
    const sides = new Set([...entrants, ...battle.ships].map(({ side }) => side));
    if (!sides.has(player)) throw unknownId('side', player, [...sides], '');
    const ships = battle.ships.flatMap(({ key, side }) => (side === player ? key : []));
    return { ships, characters: [], playsAllAboard: true };
  }
  const { ship, character } = checkShape(PlayerAboard, player);
  const aboard = charactersAboard(entrants[shipNamed(battle, ship, '/ship').index]).map(({ key }) => key);
  if (character === undefined) return { ships: [ship], characters: [], playsAllAboard: true };
  if (!aboard.includes(character)) throw unknownId('character', character, aboard, '/character');
  return { ships: [], characters: [{ ship, character }], playsAllAboard: false };
}
