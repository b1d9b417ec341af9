import { minutesAwake, restMinutesOf } from '../../calculations/voyage/wearing-off';
import type { UsedItem } from '../../ship/condition';
import type { ShipItem, WayfarerDesign } from '../../ship/design';
import { timesSpent } from './creature';
import type { WayfarerShip } from './ship';

export const LUCKY_ROLL = 'lucky-roll';

/** What stands for a use of the item among the things that a ship has spent in a battle. */
const spentKeyOf = ({ key, boon }: ShipItem): string => (boon?.luckyRoll ? LUCKY_ROLL : key);

/** An item's spells share its charges. One with none casts each spell once, as a bard's instrument does. */
export const chargeOf = ({ key, entry }: ShipItem, spellId = ''): string =>
  entry.charges === undefined ? `${key}:${spellId}` : `${key}:charge`;

/** What the ship's items had spent before the battle. */
export function spentByItems({ items, condition }: WayfarerDesign): string[] {
  return (condition.usedItems ?? []).flatMap(({ key, charges = 0, spellIds = [] }) => {
    const item = items.find((one) => one.key === key);
    if (!item) return [];
    if (!item.entry.spellIds) return [spentKeyOf(item)];
    return [...new Array<string>(charges).fill(chargeOf(item)), ...spellIds.map((id) => chargeOf(item, id))];
  });
}

function useOf(ship: WayfarerShip, item: ShipItem): Partial<UsedItem> | undefined {
  const { charges: most, spellIds: known } = item.entry;
  if (!known) return ship.spent.includes(spentKeyOf(item)) ? {} : undefined;
  if (most !== undefined) {
    const charges = timesSpent(ship, chargeOf(item));
    return charges > 0 ? { charges } : undefined;
  }
  const spellIds = known.flatMap((id) => new Array<string>(timesSpent(ship, chargeOf(item, id))).fill(id));
  return spellIds.length > 0 ? { spellIds } : undefined;
}

/** The items that must rest, from this battle or from before it. */
export function usedItemsOf(ship: WayfarerShip): UsedItem[] | undefined {
  const { items, condition } = ship.design;
  if (ship.spent.length === 0) return condition.usedItems;
  const used = new Map<string, UsedItem>();
  for (const item of items) {
    const use = restMinutesOf(item) > 0 && useOf(ship, item);
    if (use) used.set(item.key, { key: item.key, minutes: minutesAwake(condition, item.key), ...use });
  }
  return used.size > 0 ? [...used.values()] : undefined;
}
