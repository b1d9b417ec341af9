import { isEnemy } from '../../../core/encounter/battle';
import type { ConcordanceContext } from '../../data/catalog';
import { type ConcordanceBattle, type ConcordanceShip, nearest } from '../battle';
import type { ConcordanceCommand } from '../battle.shapes';
import { green } from './green';
import { manFireParty, manWeapons } from './seamanship';
import { situationOf } from './situation';
import { veteran } from './veteran';

function enemyOf(battle: ConcordanceBattle, ship: ConcordanceShip): ConcordanceShip | undefined {
  const index = ship.stance?.target;
  const told = index === undefined ? undefined : battle.ships[index];
  return told && isEnemy(ship, told) ? told : nearest(battle, ship);
}

export function autopilot(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  ctx: ConcordanceContext,
): ConcordanceCommand {
  const enemy = enemyOf(battle, ship);
  const captain = ship.skill === 'green' ? green : veteran;
  return (
    manFireParty(ship) ??
    (enemy ? captain(situationOf(battle, ship, enemy, ctx)) : manWeapons(battle, ship)) ?? {
      ship: ship.key,
      action: 'end-turn',
    }
  );
}
