/** Times one of a ship's conditions. It is plain JSON, and a book may add fields to it. */
export interface Timer {
  /** The condition's id. */
  id: string;
  /** Rounds left, counted down as the ship's turns end. Left out, it lasts until something ends it. */
  rounds?: number;
  /** True until the end of the round in which it began. */
  fresh?: boolean;
}

export function timerOf<T extends Timer>(timers: readonly T[], id: string): T | undefined {
  for (const timer of timers) if (timer.id === id) return timer;
  return undefined;
}

export const isRunning = (timers: readonly Timer[], id: string): boolean => timerOf(timers, id) !== undefined;

export function removeTimers<T extends Timer>(timers: T[], isOver: (timer: T) => boolean): void {
  let kept = 0;
  for (const timer of timers) if (!isOver(timer)) timers[kept++] = timer;
  // Setting an array's length is slow.
  while (timers.length > kept) timers.pop();
}

export const stopTimer = (timers: Timer[], id: string): void => removeTimers(timers, (timer) => timer.id === id);

/** A condition begins, or begins again. For one that stacks, push a timer of your own with `fresh: true`. */
export function startTimer(timers: Timer[], id: string, rounds?: number): void {
  if (isRunning(timers, id)) stopTimer(timers, id);
  timers.push({ id, rounds, fresh: true });
}
