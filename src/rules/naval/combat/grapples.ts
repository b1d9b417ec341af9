import { linkBetween } from '../../core/encounter/links';
import type { NavalBattle, NavalShip } from './battle';

export const grappledTo = (battle: NavalBattle, ship: NavalShip): NavalShip[] =>
  battle.ships.filter((other) => linkBetween(battle, ship, other));

export function lash(battle: NavalBattle, ship: NavalShip, other: NavalShip): void {
  if (linkBetween(battle, ship, other)) return;
  const { round } = battle;
  battle.links.push({ kind: 'grappled', holder: ship.index, held: other.index, round, boardedIn: 0, byBridge: false });
}
