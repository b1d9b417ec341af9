import type { StandIn } from '../../core/encounter/combat';
import type { WayfarerEngine } from './engine';
import { STATUS_RULES } from './model/statuses';

export const standIn: StandIn<WayfarerEngine> = {
  // No spell or blade finds it too heavy.
  spec: () => ({ customHull: { tonnage: 1, ac: 1, hp: 100_000, damageThreshold: 0 } }),
  visible: ({ position, facing, statuses }) => ({
    position,
    facing,
    statuses: statuses.flatMap(({ id }) => (STATUS_RULES[id].obscures ? [{ id }] : [])),
  }),
  weaken: (standIn) => void (standIn.ac = 1),
  forget(battle, { side }) {
    battle.mines = battle.mines.filter(({ owner }) => battle.ships[owner]?.side === side);
  },
};
