import { d20Text, rollD20 } from '../../core/dice/d20';
import { narrator } from '../../core/narrator';
import type { SkyshipsContext } from '../ship/context';
import type { SkyshipsShipState } from '../ship/state';

/** The Charisma contest for a helm whose pilot does not let go. A tie leaves it with the pilot. */
export function contestHelm(
  ship: SkyshipsShipState,
  challengerBonus: number,
  pilotBonus: number,
  ctx: SkyshipsContext,
): boolean {
  const challenger = rollD20(ctx.dice, "challenger's Charisma check for the helm", challengerBonus);
  const pilot = rollD20(ctx.dice, "pilot's Charisma check for the helm", pilotBonus);
  const won = challenger.total > pilot.total;
  narrator(ctx, ship)?.add({
    kind: 'contest',
    rule: 'Activating a Helm',
    text: `${ship.name}'s helm ${won ? 'yields to the challenger' : 'stays with its pilot'}.`,
    detail: `The Charisma checks are ${d20Text(challenger)} against ${d20Text(pilot)}.`,
  });
  return won;
}
