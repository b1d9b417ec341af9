import { d20Text } from '../../core/dice/d20';
import { isHeld } from '../../core/encounter/links';
import { bestOf } from '../../core/numbers';
import { mapped } from '../../core/objects';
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

/** The best total of a pilot who is not of this ship's side. */
function bestAgainst({ ships }: NavalBattle, ship: NavalShip, totals: readonly number[]): number {
  let best = -Infinity;
  for (const { side, index } of ships) if (side !== ship.side) best = Math.max(best, totals[index] ?? -Infinity);
  return best;
}

/** The opposed checks that open a round. Allies do not oppose each other. The winner, if there is one, is awaited next. */
export function contestUpperHand(battle: NavalBattle, ctx: NavalContext): void {
  const totals = mapped(battle.ships, (ship) =>
    ship.out === undefined && whyUncontrolled(ship) === undefined ? contend(battle, ship, ctx) : -Infinity,
  );
  const totalOf = ({ index }: NavalShip) => totals[index] ?? -Infinity;
  const leader = bestOf(battle.ships, (ship) => (isHampered(ship) || isHeld(battle, ship) ? -Infinity : totalOf(ship)));
  const margin = leader ? totalOf(leader) - bestAgainst(battle, leader, totals) : 0;
  const winner = margin > 0 ? leader : undefined;
  battle.phase = winner ? 'upper-hand' : 'turns';
  battle.upperHand = winner?.index ?? -1;
  battle.upperHandSteps = winner && margin < Infinity ? 1 + Math.floor(margin / MARGIN_A_STEP) : 1;
  ctx.events?.add({
    ship: winner?.key,
    kind: 'upper-hand',
    rule: 'upper-hand-many',
    text: winner
      ? `${winner.name} has the upper hand, with ${counted(battle.upperHandSteps, 'step')}.`
      : 'Nobody has the upper hand.',
  });
}
