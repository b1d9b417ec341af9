import type { Condition } from './state';

/** Gives how many of the timers have run out. */
export function countDown(timers: number[], rounds: number): number {
  const running = timers.length;
  for (let index = running - 1; index >= 0; index--) {
    const left = (timers[index] ?? 0) - rounds;
    if (left > 0) timers[index] = left;
    else timers.splice(index, 1);
  }
  return running - timers.length;
}

/** Stopped drives and senseless helmsmen come back. Gives whether any has. */
export function recoverHelm(condition: Condition, rounds: number): boolean {
  const restarted = countDown(condition.helmStoppedRounds, rounds) > 0;
  if (condition.downRounds === 0) return restarted;
  condition.downRounds = Math.max(0, condition.downRounds - rounds);
  if (condition.downRounds > 0) return restarted;
  condition.linksLost -= condition.linksDown;
  condition.helmsmenDown = condition.linksDown = 0;
  return true;
}

/** Until the next change in how fast the ship can go. */
export const roundsToRecovery = ({ ratingLossRounds, helmStoppedRounds, downRounds }: Condition): number =>
  Math.min(downRounds || Infinity, ...ratingLossRounds, ...helmStoppedRounds);

/** Time outside a battle, in which wounds are also bound. */
export function recover(condition: Condition, rounds: number): void {
  if (rounds <= 0) return;
  countDown(condition.ratingLossRounds, rounds);
  countDown(condition.maneuverLossRounds, rounds);
  recoverHelm(condition, rounds);
  condition.woundedHp = [];
  condition.helmsmanDamage = 0;
}
