import { d20Text, rollD20 } from '../../core/dice/d20';
import type { Ctx } from '../context';
import { narrator } from '../harm/narrator';
import type { Vessel } from './vessel';

/** The Charisma contest for a helm whose pilot does not let go. A tie leaves it with the pilot. */
export function contestHelm(vessel: Vessel, challengerBonus: number, pilotBonus: number, ctx: Ctx): boolean {
  const challenger = rollD20(ctx.dice, "challenger's Charisma check for the helm", challengerBonus);
  const pilot = rollD20(ctx.dice, "pilot's Charisma check for the helm", pilotBonus);
  const won = challenger.total > pilot.total;
  narrator(vessel, ctx)?.tell(
    'contest',
    'Activating a Helm',
    `${vessel.name}'s helm ${won ? 'yields to the challenger' : 'stays with its pilot'}.`,
    `The Charisma checks are ${d20Text(challenger)} against ${d20Text(pilot)}.`,
  );
  return won;
}
