import type { Advantage } from '../../../core/dice/dice';
import { diceText, rollDice } from '../../../core/dice/expression';
import { narrator } from '../../../core/narrator';
import { sumOf } from '../../../core/numbers';
import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { checkText, maneuverCheck } from '../../ship/checks';
import { ramDiceOf } from '../../ship/design';
import type { NavalShipState } from '../../ship/state';
import { applyDamage } from '../harm/damage';
import { partMark } from '../harm/mark';
import { naming } from '../naming';
import type { ShotTally } from './shot';

const DOUBLES_FROM = 5;
const STOPS_FROM = 10;

/** A solid object. Without hit points nothing breaks it. */
export interface Solid {
  hp: number | undefined;
  threshold: number;
}

function rollImpact(ship: NavalShipState, bowFirst: boolean, ctx: NavalContext): number {
  const dice = ramDiceOf(ship.design, bowFirst);
  const rolled = sumOf(dice, (each) => rollDice(ctx.dice, each, 'ramming damage'));
  if (!ctx.events) ctx.trace?.add('ram-damage', `${ship.name} rolls ${dice.map(diceText).join(' + ')} for ${rolled}.`);
  return rolled;
}

const batter = (ship: NavalShipState, amount: number, ctx: NavalContext): number =>
  applyDamage(partMark(ship, 'hull'), [{ amount, type: 'bludgeoning' }], {}, ctx);

/** The damage of a ram that has hit or of a collision. The ship takes half the undoubled roll, unless its ram spares it. */
export function strikeShip(
  ship: NavalShipState,
  target: NavalShipState,
  bowFirst: boolean,
  times: number,
  tally: ShotTally,
  ctx: NavalContext,
): void {
  const rolled = rollImpact(ship, bowFirst, ctx);
  tally.hit = true;
  tally.damageDealt = batter(target, rolled * times, ctx);
  if (!ctx.inPlay) return;
  tally.damageRolled = rolled * times;
  ship.speedFt = 0;
  if (!bowFirst || !ship.design.fittedRam) batter(ship, Math.floor(rolled / 2), ctx);
}

export function ram(
  ship: NavalShipState,
  target: NavalShipState,
  advantage: Advantage,
  tally: ShotTally,
  ctx: NavalContext,
): undefined {
  const { roll, dc, margin } = maneuverCheck(ship, target, 0, advantage, ctx);
  const doubled = margin >= DOUBLES_FROM;
  narrator(ctx)?.add({
    ship: ship.key,
    target: target.key,
    kind: 'ram',
    rule: HEADINGS.ramming,
    text: `${ship.name} rams${naming(target.name, ctx)} and ${margin < 0 ? 'misses' : 'hits'}${doubled ? ', for double damage' : ''}${margin >= STOPS_FROM ? ', stopping the other ship' : ''}.`,
    detail: checkText(roll, dc),
  });
  if (margin >= 0) strikeShip(ship, target, true, doubled ? 2 : 1, tally, ctx);
  if (!ctx.inPlay) return;
  ship.speedFt = 0;
  if (margin >= STOPS_FROM) target.speedFt = 0;
}

/** Both take the full roll, but a fitted ram spares its ship the first square. Answers whether the object gives way. */
export function strikeSolid(
  ship: NavalShipState,
  solid: Solid,
  bowFirst: boolean,
  firstSquare: boolean,
  ctx: NavalContext,
): boolean {
  const rolled = rollImpact(ship, bowFirst, ctx);
  if (solid.hp !== undefined && rolled >= solid.threshold) solid.hp = Math.max(0, solid.hp - rolled);
  const through = solid.hp === 0;
  narrator(ctx)?.add({
    ship: ship.key,
    kind: 'collision',
    rule: 'collision-damage',
    text: `${ship.name} runs into a solid object and ${through ? 'breaks through' : 'stops'}.`,
    detail: `The impact is ${rolled}.`,
  });
  if (!(bowFirst && firstSquare && ship.design.fittedRam)) batter(ship, rolled, ctx);
  if (!through) ship.speedFt = 0;
  return through;
}
