import { knockOut } from '../../core/encounter/battle';
import type { NavalContext } from '../data/catalog';
import { SINKING_ROUNDS } from '../ship/ship.shapes';
import { isDestroyed, isSinking } from '../ship/stats';
import type { Sea, Ship } from './battle';
import { speedLimit } from './sailing/wind';
import { release } from './sea';

const RULE = 'sinking-clock';

/** Brings the battle up to date with whatever has just hurt, mended or turned the ship. */
export function takeStock(sea: Sea, ship: Ship, ctx: NavalContext): void {
  if (ship.speedFt > 0) ship.speedFt = Math.min(ship.speedFt, speedLimit(sea, ship));
  if (isSinking(ship)) founder(sea, ship, ctx);
  else if (ship.founderedIn >= 0) {
    ship.founderedIn = -1;
    ship.sinkingRounds = SINKING_ROUNDS;
    if (ship.out === 'sunk') ship.out = undefined;
  }
}

/** A ship that a person plays stays in the battle until it is gone, since magic may yet save it. The autopilot has none. */
function founder(sea: Sea, ship: Ship, ctx: NavalContext): void {
  if (ship.founderedIn < 0) ship.founderedIn = sea.round;
  if (ship.autopilot || isDestroyed(ship)) {
    release(sea, ship);
    knockOut(sea, ship, 'sunk', RULE, ctx);
  }
  if (sea.ships.some((other) => other.out === undefined && !isSinking(other))) return;
  for (const other of sea.ships) knockOut(sea, other, 'sunk', RULE, ctx);
}

/** At the end of each round after the one in which it began to sink. */
export function settleLower(sea: Sea, ship: Ship, ctx: NavalContext): void {
  if (!isSinking(ship) || isDestroyed(ship) || ship.founderedIn >= sea.round) return;
  ship.sinkingRounds--;
  const text = isDestroyed(ship) ? 'goes down, past repair or salvage' : 'settles lower';
  ctx.events?.add({
    ship: ship.key,
    kind: 'sinking',
    rule: RULE,
    text: `${ship.name} ${text}.`,
    detail: `Rounds left: ${ship.sinkingRounds}.`,
  });
  takeStock(sea, ship, ctx);
}
