import type { Advantage } from '../../../core/dice/dice';
import { isHeld } from '../../../core/encounter/links';
import { sameHex } from '../../../core/geometry/hex';
import type { ConcordanceContext } from '../../data/catalog';
import { shearAssault } from '../harm/ram';
import { shipRating } from '../../ship/stats';
import { carryOut, strikeAt } from '../aftermath';
import {
  type ConcordanceBattle,
  type ConcordanceShip,
  nearestEnemies,
  type ConcordanceAction,
  targetOf,
} from '../battle';
import { chargeAt, closeIn, refuseCharge } from './ramming';

function shearPast(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  target: ConcordanceShip,
  ctx: ConcordanceContext,
  advantage?: Advantage,
): boolean {
  const strike = strikeAt(target);
  carryOut(battle, target, strike, shearAssault(ship, strike, chargeAt(battle, ship, target, advantage)), ctx);
  return strike.tally.hit;
}

export const shear: ConcordanceAction = {
  takes: ['target', 'advantage'],
  candidates: (battle, ship) =>
    nearestEnemies(battle, ship).map(({ key, name }) => ({ label: `Shear the rigging of ${name}`, target: key })),
  refuse(battle, ship, command) {
    const target = targetOf(battle, ship, command);
    const refusal = refuseCharge(battle, ship, target, 'shear');
    return (
      refusal ??
      (sameHex(ship, target)
        ? undefined
        : { rule: 'shear', message: `Move into the hex of ${target.name} first.`, field: 'target' })
    );
  },
  apply(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    if (!closeIn(battle, ship, target, [], ctx) || shearPast(battle, ship, target, ctx, command.advantage)) return;
    if (target.holdsFire || shipRating(target) === 0 || isHeld(battle, target)) return;
    const text = `The miss lets ${target.name} shear in return.`;
    ctx.events?.add({ ship: target.key, target: ship.key, kind: 'counter-shear', rule: 'shear', text });
    shearPast(battle, target, ship, ctx);
  },
};
