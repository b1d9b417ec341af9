import { knockOut } from '../../core/encounter/battle';
import type { NavalContext } from '../data/catalog';
import { SINKING_ROUNDS } from '../ship/ship.shapes';
import { isDestroyed, isSinking } from '../ship/stats';
import type { NavalBattle, NavalShip } from './battle';
import { speedLimit } from './sailing/wind';

const RULE = 'sinking-clock';

/** Brings the battle up to date with whatever has just hurt, mended or turned the ship. */
export function takeStock(battle: NavalBattle, ship: NavalShip, ctx: NavalContext): void {
  if (ship.speedFt > 0) ship.speedFt = Math.min(ship.speedFt, speedLimit(battle, ship));
  if (isSinking(ship)) founder(battle, ship, ctx);
  else if (ship.founderedIn >= 0) {
    ship.founderedIn = -1;
    ship.sinkingRounds = SINKING_ROUNDS;
    if (ship.out === 'sunk') ship.out = undefined;
  }
}

/** A ship that a person plays stays in the battle until it is gone, since magic may yet save it. The autopilot has none. */
function founder(battle: NavalBattle, ship: NavalShip, ctx: NavalContext): void {
  if (ship.founderedIn < 0) ship.founderedIn = battle.round;
  if (ship.design.creature) {
    ship.sinkingRounds = 0;
    knockOut(battle, ship, 'destroyed', 'nautiloid', ctx);
  }
  if (ship.autopilot || isDestroyed(ship)) knockOut(battle, ship, 'sunk', RULE, ctx);
  if (battle.ships.some((other) => other.out === undefined && !isSinking(other))) return;
  for (const other of battle.ships) knockOut(battle, other, 'sunk', RULE, ctx);
}

/** At the end of each round after the one in which it began to sink. */
export function settleLower(battle: NavalBattle, ship: NavalShip, ctx: NavalContext): void {
  if (!isSinking(ship) || isDestroyed(ship) || ship.founderedIn >= battle.round) return;
  ship.sinkingRounds--;
  const text = isDestroyed(ship) ? 'goes down, past repair or salvage' : 'settles lower';
  ctx.events?.add({
    ship: ship.key,
    kind: 'sinking',
    rule: RULE,
    text: `${ship.name} ${text}.`,
    detail: `Rounds left: ${ship.sinkingRounds}.`,
  });
  takeStock(battle, ship, ctx);
}
