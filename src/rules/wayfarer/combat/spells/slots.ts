import type { Soul } from '../model/ship';

/** How many slots of this level or higher are left. */
export function slotsFrom({ slots }: Soul, level: number): number {
  let count = 0;
  for (let at = level - 1; at < slots.length; at++) count += slots[at] ?? 0;
  return count;
}

/** Spends the lowest slot of at least this level, and gives its level. */
export function spendSlot({ slots }: Soul, level: number): number {
  const at = slots.findIndex((left, index) => index >= level - 1 && left > 0);
  slots[at] = (slots[at] ?? 1) - 1;
  return at + 1;
}
