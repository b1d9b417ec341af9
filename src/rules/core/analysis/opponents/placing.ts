import { shipNamed } from '../../encounter/battle';
import type { Combat } from '../../encounter/combat';
import { bareBattle, bareShip, buildDesigns } from '../../encounter/muster';
import type { Setup } from '../../encounter/setup.shapes';
import type { PlayContext } from '../../play-context';
import type { Entrant } from './opponents.shapes';

/** A setup places every ship or none. So the enemies of a party with positions get those at which they would join its battle. */
export function placedAgainst(combat: Combat, party: Setup, enemies: Entrant[], ctx: PlayContext): Entrant[] {
  const { grid } = combat;
  if (!grid || !party.ships.some((entrant) => 'position' in entrant && entrant.position)) return enemies;
  const designs = buildDesigns(combat, { ...party, ships: [...party.ships, ...enemies] }, ctx);
  const battle = combat.start(bareBattle(party, designs), party, ctx);
  const leader = shipNamed(battle, party.ships[0]?.key ?? '', '/ships');
  return enemies.map((enemy) => {
    const index = battle.ships.length;
    combat.join(battle, bareShip(enemy, designs[index], index, true), enemy, leader, ctx);
    return { ...enemy, ...grid.poseOf(shipNamed(battle, enemy.key, '/ships')) };
  });
}
