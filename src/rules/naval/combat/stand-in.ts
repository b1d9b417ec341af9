import type { StandIn } from '../../core/encounter/combat';
import type { NavalEngine } from './battle';

export const standIn: StandIn<NavalEngine> = {
  spec: () => ({ customHull: { ac: 1, hp: 100_000, damageThreshold: 0 }, crew: { ac: 0 } }),
  visible({ x, y, facing, squares, speedFt, out }) {
    const pose = { x, y, facing, squares, speedFt };
    return out === 'sunk' || out === 'destroyed' ? { ...pose, hull: 0, sinkingRounds: 0 } : pose;
  },
  // That DC is the total of an enemy's check.
  forget: (_battle, viewer) => void (viewer.boundDc = 0),
};
