import { d20Text } from '../../core/dice/d20';
import { isHeld } from '../../core/encounter/links';
import { counted } from '../../core/words';
import type { NavalContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { sailingRoll } from '../ship/checks';
import { isHampered, whyUncontrolled } from '../ship/stats';
import type { NavalBattle, NavalShip } from './battle';
import { spendHelp } from './sailing/sailing-actions';
import { holdsGage } from './sailing/wind';

const GAGE_BONUS = 2;
const MARGIN_A_STEP = 5;

function contend(battle: NavalBattle, ship: NavalShip, ctx: NavalContext): number {
  const gage = holdsGage(battle, ship);
  const roll = sailingRoll(ship, ship.design.upperHandBonus + (gage ? GAGE_BONUS : 0), spendHelp(ship), ctx);
  ctx.events?.add({
    ship: ship.key,
    kind: 'upper-hand-check',
    rule: HEADINGS.upperHand,
    text: `${ship.name} contends for the upper hand${gage ? ', holding the weather gage' : ''}.`,
    detail: `The check is ${d20Text(roll)}.`,
  });
  return roll.total;
}

/** The opposed checks that open a round. The winner, if it may have the upper hand, is awaited next. */
export function contestUpperHand(battle: NavalBattle, ctx: NavalContext): void {
  let leader: NavalShip | undefined;
  let best = -Infinity;
  let second = -Infinity;
  for (const ship of battle.ships) {
    if (ship.out !== undefined || whyUncontrolled(ship) !== undefined) continue;
    const total = contend(battle, ship, ctx);
    second = Math.max(second, Math.min(best, total));
    if (total > best) leader = ship;
    best = Math.max(best, total);
  }
  const winner = leader && best > second && !isHampered(leader) && !isHeld(battle, leader) ? leader : undefined;
  battle.phase = winner ? 'upper-hand' : 'turns';
  battle.upperHand = winner?.index ?? -1;
  battle.upperHandSteps = second === -Infinity ? 1 : 1 + Math.floor((best - second) / MARGIN_A_STEP);
  ctx.events?.add({
    ship: winner?.key,
    kind: 'upper-hand',
    rule: 'upper-hand-many',
    text: winner
      ? `${winner.name} has the upper hand, with ${counted(battle.upperHandSteps, 'step')}.`
      : 'Nobody has the upper hand.',
  });
}
