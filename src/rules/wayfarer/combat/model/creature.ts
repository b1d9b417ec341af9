import type { WayfarerCreature } from '../../data/shapes/creature';
import type { WayfarerShip } from './ship';
import type { StatusKey } from './statuses';

export const creatureOf = ({ design }: WayfarerShip): WayfarerCreature | undefined => design.statBlock?.creature;

/** How often something with a limit has been used in this battle. */
export const timesSpent = ({ spent }: WayfarerShip, mark: string): number => spent.filter((one) => one === mark).length;

export const ignoresSpell = (ship: WayfarerShip, level: number): boolean =>
  level <= (creatureOf(ship)?.immuneToSpellsUpTo ?? -1);

/** The SRD's condition that a status is a case of. */
const CONDITION_OF: Partial<Record<StatusKey, string>> = { held: 'paralyzed', frightened: 'frightened' };

export const isImmuneTo = (ship: WayfarerShip, id: StatusKey): boolean =>
  creatureOf(ship)?.conditionImmunities?.includes(CONDITION_OF[id] ?? id) === true;

export const RELENTLESS = 'relentless';

/** The least that one blow can leave the ship with. */
export function leastHpOf(ship: WayfarerShip): number {
  const uses = creatureOf(ship)?.relentlessUses;
  return uses && ship.hp > 0 && timesSpent(ship, RELENTLESS) < uses ? 1 : 0;
}
