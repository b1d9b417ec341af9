import type { Grid } from '../../core/encounter/combat';
import type { WayfarerEngine } from './engine';

export const grid: Grid<WayfarerEngine> = {
  // Adding 0 turns the -0 of hex arithmetic into 0.
  poseOf: ({ position: { q, r }, facing }) => ({ position: { q: q + 0, r: r + 0 }, facing }),
};
