import type { StandIn } from '../../core/encounter/combat';
import type { WayfarerEngine } from './engine';
import { STATUS_RULES } from './model/statuses';

export const standIn: StandIn<WayfarerEngine> = {
  // No spell or blade finds it too heavy.
  spec: () => ({ customHull: { tonnage: 1, ac: 1, hp: 100_000, damageThreshold: 0 } }),
  visible: ({ position, facing, statuses }) => ({
    position,
    facing,
    ac: 1,
    statuses: statuses.flatMap(({ id }) => (STATUS_RULES[id].obscures ? [{ id }] : [])),
  }),
  forget(battle, { side }) {
    battle.mines = battle.mines.filter(({ owner }) => battle.ships[owner]?.side === side);
  },
};
