import type { Harmed } from './condition';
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

/** Shock wears off, and a helmsman who is no named character is whole again. */
export function tendHelmsmen({ design, vitals }: Harmed): void {
  design.pilots.forEach((_, seat) => {
    const [person, own] = [design.people[seat], vitals[seat]];
    if (!person || !own) return;
    own.conditions = own.conditions.filter(({ untilHealed }) => !untilHealed);
    if (!person.named) own.hp = person.maxHp;
  });
}

/** Stopped drives and senseless helmsmen come back. Gives whether any has. */
export function recoverHelm(ship: Harmed, rounds: number): boolean {
  const { condition } = ship;
  const restarted = countDown(condition.helmStoppedRounds, rounds) > 0;
  if (condition.downRounds === 0) return restarted;
  condition.downRounds = Math.max(0, condition.downRounds - rounds);
  if (condition.downRounds > 0) return restarted;
  condition.linksLost -= condition.linksDown;
  condition.helmsmenDown = condition.linksDown = 0;
  tendHelmsmen(ship);
  return true;
}

/** Until the next change in how fast the ship can go. */
export const roundsToRecovery = ({ ratingLossRounds, helmStoppedRounds, downRounds }: Condition): number =>
  Math.min(downRounds || Infinity, ...ratingLossRounds, ...helmStoppedRounds);

/** Time outside a battle, in which wounds are also bound. */
export function recover(ship: Harmed, rounds: number): void {
  const { condition } = ship;
  if (rounds <= 0) return;
  countDown(condition.ratingLossRounds, rounds);
  countDown(condition.maneuverLossRounds, rounds);
  recoverHelm(ship, rounds);
  condition.woundedHp = [];
  tendHelmsmen(ship);
}

/** A copy that can recover without the ship doing so. */
export const copyOf = <Ship extends Harmed>(ship: Ship): Ship => ({
  ...ship,
  condition: {
    ...ship.condition,
    ratingLossRounds: [...ship.condition.ratingLossRounds],
    maneuverLossRounds: [...ship.condition.maneuverLossRounds],
    helmStoppedRounds: [...ship.condition.helmStoppedRounds],
  },
  vitals: ship.vitals.map((one) => ({ ...one })),
});
