import type { Grid } from '../../../core/encounter/combat';
import type { ConcordanceEngine } from '../battle';

export const grid: Grid<ConcordanceEngine> = {
  poseOf: ({ q, r, facing }) => ({ position: { q, r }, facing }),
};
