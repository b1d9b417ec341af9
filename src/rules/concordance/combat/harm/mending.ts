import { narrator } from '../../../core/narrator';
import type { ConcordanceContext } from '../../data/catalog';
import type { ConcordanceShipState } from '../../ship/state';

/** The damage that a spell can mend: all but lost material. */
export const mendable = ({ design, condition }: ConcordanceShipState): number =>
  design.hull.hp - condition.hp - condition.lostMaterialHp;

export function restore({ design, condition }: ConcordanceShipState, hp: number): void {
  condition.hp += hp;
  condition.lostMaterialHp = Math.min(condition.lostMaterialHp, design.hull.hp - condition.hp);
  if (condition.hp === design.hull.hp) condition.holes = 0;
}

/** Gives what is left of the roll. */
function mend(
  ship: ConcordanceShipState,
  spell: string,
  count: number,
  sides: number,
  rule: string,
  ctx: ConcordanceContext,
  most: number,
): number {
  const rolled = ctx.dice.sum(count, sides, spell);
  const restored = Math.min(rolled, mendable(ship), most);
  restore(ship, restored);
  const detail = `${count}d${sides} = ${rolled} restores ${restored}, for ${ship.condition.hp} hit points.`;
  narrator(ctx)?.add({ ship: ship.key, kind: 'repair', rule, text: `${spell} is cast on ${ship.name}.`, detail });
  return rolled - restored;
}

export const castRepairVessel = (
  ship: ConcordanceShipState,
  slotLevel: number,
  ctx: ConcordanceContext,
  most = Infinity,
): number => mend(ship, 'Repair vessel', slotLevel + 1, 10, 'repair-vessel', ctx, most);

export const castMending = (ship: ConcordanceShipState, ctx: ConcordanceContext, most = Infinity): number =>
  mend(ship, 'Mending', 1, 8, 'Repairs', ctx, most);
