import type { Grid } from '../../../core/encounter/combat';
import type { NavalEngine } from '../battle';
import { squareOf } from './grid';

export const grid: Grid<NavalEngine> = {
  poseOf: (ship) => ({ position: squareOf(ship), facing: ship.facing }),
};
