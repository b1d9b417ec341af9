import type { StandIn } from '../../core/encounter/combat';
import type { ConcordanceEngine } from './battle';

export const standIn: StandIn<ConcordanceEngine> = {
  // Only a ship of a like size can be rammed.
  spec: ({ design }) => ({ customHull: { tonnage: design.hull.tonnage, ac: 1, hp: 100_000, damageThreshold: 0 } }),
  visible: ({ q, r, facing }) => ({ q, r, facing }),
  weaken: (standIn) => void Object.assign(standIn, { holdsFire: true, fearless: true }),
};
