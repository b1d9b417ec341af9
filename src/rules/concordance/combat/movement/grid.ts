import type { Grid } from '../../../core/encounter/combat';
import type { ConcordanceEngine } from '../battle';
import { reachOf } from './course';

export const grid: Grid<ConcordanceEngine> = {
  poseOf: ({ q, r, facing }) => ({ position: { q, r }, facing }),
  reach: (battle, ship, ctx) =>
    reachOf(battle, ship, ctx).map(({ q, r, facing, path }) => ({
      position: { q, r },
      facing,
      command: { action: 'move', path },
    })),
};
