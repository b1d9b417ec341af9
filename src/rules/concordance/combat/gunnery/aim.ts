import type { Refusal } from '../../../core/encounter/combat';
import type { ConcordanceContext } from '../../data/catalog';
import { aimedPart, isRefusal, type Part } from '../harm/parts';
import { type ConcordanceShip, refuseTarget } from '../battle';
import type { ConcordanceCommand } from '../battle.shapes';

type Aim = Pick<ConcordanceCommand, 'aim' | 'targetWeapon'>;

/** Refuses a target that is no enemy, or that lacks the part that is aimed at. */
export function refuseMark(
  ship: ConcordanceShip,
  target: ConcordanceShip,
  { aim, targetWeapon }: Aim,
  ctx: ConcordanceContext,
): Refusal | undefined {
  const mark = refuseTarget(ship, target) ?? aimedPart(target, aim, targetWeapon, ctx);
  return isRefusal(mark) ? mark : undefined;
}

/** The part that a command aims at, once `refuseMark` has let it pass. Nothing for the hull. */
export function partAimedAt(
  target: ConcordanceShip,
  { aim, targetWeapon }: Aim,
  ctx: ConcordanceContext,
): Part | undefined {
  const part = aimedPart(target, aim, targetWeapon, ctx);
  return isRefusal(part) ? undefined : part;
}
