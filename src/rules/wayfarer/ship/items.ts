import { looseKey } from '../../core/ids';
import { extended } from '../../core/objects';
import { fittings } from '../../core/ship/fittings';
import type { WayfarerContext } from '../data/context';
import type { ShipBoon } from '../data/shapes/boon';
import type { ShipItem } from './design';
import type { WayfarerSpec } from './spec';

export const SHIP_ATTUNEMENTS = 3;

const ADDED = ['acBonus', 'dexBonus', 'initiativeBonus', 'attackBonus', 'cargoTons', 'worksWeapons'] as const;

const sharesAttunement = (item: ShipItem, other: ShipItem): boolean =>
  item.form?.stacks === true && other.form === item.form && other.working > 0;

/** The attunements that an item takes, given the items listed before it. */
export function attunementsOf(item: ShipItem, earlier: readonly ShipItem[], count = item.count): number {
  if (!item.entry.shipAttunement || earlier.some((other) => sharesAttunement(item, other))) return 0;
  return item.form?.stacks ? Math.min(1, count) : count;
}

function howManyWork(item: ShipItem, earlier: readonly ShipItem[], free: number): number {
  if (attunementsOf(item, earlier) === 0) return item.count;
  if (free === 0) return 0;
  if (item.entry.onePerShip && earlier.some((other) => other.entry === item.entry && other.working > 0)) return 0;
  if (item.form?.stacks) return item.count;
  return item.entry.onePerShip ? 1 : Math.min(item.count, free);
}

/** The ship attunes to its items in the order listed, until it can attune to no more. */
export function itemsOf(spec: WayfarerSpec, ctx: WayfarerContext): ShipItem[] {
  const items: ShipItem[] = [];
  let free = SHIP_ATTUNEMENTS;
  for (const fitted of fittings(ctx.catalog, 'magic-items', spec.magicItems, '/magicItems')) {
    const { entry, option } = fitted;
    const form = entry.itemForms?.find(({ id }) => id === option);
    const item: ShipItem = extended(fitted, {
      key: form?.id ?? entry.id,
      form,
      boon: form?.boon ?? entry.boon,
      activation: form?.activation ?? entry.activation,
      magicBonus: form?.magicBonus ?? entry.magicBonus ?? 0,
      working: 0,
    });
    item.working = howManyWork(item, items, free);
    free -= attunementsOf(item, items, item.working);
    items.push(item);
    if (item.working > 0) ctx.trace?.add(entry.source, `${entry.name}: ${form?.summary ?? entry.summary}`);
  }
  return items;
}

/** Adds up what the chosen items do for the ship. */
export function boonOf(items: readonly ShipItem[], isOn: (item: ShipItem) => boolean): ShipBoon {
  let total: ShipBoon = {};
  for (const item of items) {
    if (!item.boon || item.working === 0 || !isOn(item)) continue;
    const sum: ShipBoon = extended(total, item.boon);
    for (const field of ADDED) {
      const each = item.boon[field];
      if (each !== undefined) sum[field] = (total[field] ?? 0) + each * item.working;
    }
    total = sum;
  }
  return total;
}

export const itemNamed = (items: readonly ShipItem[], name: string): ShipItem | undefined =>
  items.find(({ key }) => key === name) ??
  items.find(({ key, entry }) => [key, entry.id, entry.name].some((one) => looseKey(one) === looseKey(name)));
