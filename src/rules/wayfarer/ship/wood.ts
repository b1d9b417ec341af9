import type { EquipmentChoice } from '../../core/ship/ship.shapes';
import type { WayfarerDesign } from './design';

const SMALL_WOOD = { id: 'quick-use-wood', lb: 10 };

/** The equipment once only `woodLb` of wood is aboard. What is left of an opened bundle is kept as quick-use wood. */
export function equipmentWith({ equipment }: WayfarerDesign, woodLb: number): EquipmentChoice[] {
  let left = woodLb;
  const kept = equipment.map(({ entry, choice, count }) => {
    const whole = entry.woodLb ? Math.min(count, Math.floor(left / entry.woodLb)) : count;
    left -= whole * (entry.woodLb ?? 0);
    return { ...choice, count: whole };
  });
  const offcuts = Math.floor(left / SMALL_WOOD.lb);
  const pile = kept.find(({ id }) => id === SMALL_WOOD.id);
  if (pile) pile.count += offcuts;
  else kept.push({ id: SMALL_WOOD.id, count: offcuts });
  return kept.filter(({ count }) => count > 0);
}
