import { lowestSlot, spendSlot } from '../../../core/spells/spell-figures';
import type { Soul } from '../model/ship';

/** How many slots of this level or higher are left. */
export function slotsFrom({ slots }: Soul, level: number): number {
  let count = 0;
  for (let at = level - 1; at < slots.length; at++) count += slots[at] ?? 0;
  return count;
}

/** Spends the lowest slot of at least this level, and gives its level. */
export function spendSlotFrom(soul: Soul, level: number): number {
  const slot = lowestSlot(soul, level) ?? level;
  spendSlot(soul, slot);
  return slot;
}
