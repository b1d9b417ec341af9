import type { Refusal } from '../../../core/encounter/combat';
import type { SkyshipsContext } from '../../ship/context';
import { refuseRam } from '../attacks/ram';
import { rangeFt, type SkyshipsBattle, type SkyshipsShip, unitOf } from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import { holds, inDeckFight } from '../holds';
import { climbCostFt, isMatched, neededFt, pinnedBy, speedFt } from './motion';

export type Requirement = (
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  command: SkyshipsCommand,
  ctx: SkyshipsContext,
) => Refusal | undefined;

/** The ship of the target's unit that holds one of this ship's unit in that way. */
export function holder(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  kind: 'grappled' | 'alongside',
): SkyshipsShip | undefined {
  if (ship.unit === undefined && target.unit === undefined)
    return holds(battle, kind, target, ship) ? target : undefined;
  const own = unitOf(battle, ship);
  return unitOf(battle, target).find((enemy) => own.some((member) => holds(battle, kind, enemy, member)));
}

/** A hold binds the ship whichever enemy it moves against. */
export const unpinned: Requirement = (battle, ship) => {
  const other = pinnedBy(battle, ship);
  if (!other) return undefined;
  return inDeckFight(battle, ship, other)
    ? { rule: 'boarding', message: `The deck fight with ${other.name} holds the ship. Finish that first.` }
    : { rule: 'alongside', message: `${other.name} has the ship grappled. Use fend-off.` };
};

/** Closing on the ship that holds this one goes nowhere, and so does no harm. */
export const mayClose: Requirement = (battle, ship, target, command, ctx) =>
  pinnedBy(battle, ship) === target ? undefined : unpinned(battle, ship, target, command, ctx);

/** Whether the two still lie together after a ram, so that neither has room for another. */
export const lacksRun = (
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  ctx: SkyshipsContext,
): boolean =>
  (ship.rammed === target.index || target.rammed === ship.index) &&
  rangeFt(battle, ship, target) === 0 &&
  ctx.houseRules.is('ram-run', 'needs-room');

export const mayRam: Requirement = (battle, ship, target, _command, ctx) =>
  lacksRun(battle, ship, target, ctx)
    ? { rule: 'ram-run', message: 'The hulls are still touching, and a ram needs a run. Back off first.' }
    : refuseRam(ship, target);

export const unfollowed: Requirement = (battle, ship, target) =>
  holder(battle, ship, target, 'alongside') && {
    rule: 'alongside',
    message: `${target.name} is alongside. Use break-away.`,
  };

export const reaches =
  (endFt: number): Requirement =>
  (battle, ship, target, _command, ctx) => {
    const feet = neededFt(battle, ship, target, endFt);
    if (feet > speedFt(battle, ship, ctx))
      return { rule: 'reach', message: `${target.name} is more than one move away. Use close first.` };
    if (feet === 0 || !isMatched(battle, ship, target)) return undefined;
    return { rule: 'hold', message: `${target.name} is holding the range until its next turn. Choose another move.` };
  };

export const mayClimb: Requirement = (battle, ship, target, command, ctx) => {
  const { climbFt } = command;
  if (climbFt === undefined) return undefined;
  const refusal = (message: string): Refusal => ({ rule: 'altitude', message, field: 'climbFt' });
  if (!battle.altitude) return refusal('This battle is level. Leave climbFt out, or set altitude in the setup.');
  if (ship.speedMode === 'water' || battle.chasing)
    return refusal('A ship climbs only in combat, off the water. Leave climbFt out.');
  if (climbCostFt(ship, climbFt) > speedFt(battle, ship, ctx))
    return refusal("That is more than the ship's speed. Climb less.");
  return unpinned(battle, ship, target, command, ctx) ?? unfollowed(battle, ship, target, command, ctx);
};

export const needs =
  (
    isMet: (battle: SkyshipsBattle, ship: SkyshipsShip, target: SkyshipsShip) => unknown,
    rule: string,
    message: string,
  ): Requirement =>
  (battle, ship, target) =>
    isMet(battle, ship, target) ? undefined : { rule, message };
