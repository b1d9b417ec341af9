import type { Sheet } from '../calculations/sheet.shapes';
import type { ShipCondition } from './ship.shapes';

type Condition = ShipCondition & { weapons?: { key: string }[] };

/** What is left of a ship's damage in a new build: no more hit points than it now has, and no weapon that is gone. */
export function carriedOver(condition: Condition, { stats, weapons }: Sheet): Condition {
  return {
    ...condition,
    hp: condition.hp === undefined ? undefined : Math.min(condition.hp, stats.hp),
    weapons: condition.weapons?.filter(({ key }) => weapons.some((weapon) => weapon.key === key)),
  };
}
