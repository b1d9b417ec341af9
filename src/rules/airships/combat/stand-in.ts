import type { StandIn } from '../../core/encounter/combat';
import type { AirshipsEngine } from './battle';

export const standIn: StandIn<AirshipsEngine> = {
  spec: () => ({ helm: { id: 'air-helm' } }),
  // Any enemy may have aimed a maneuver at the viewer, whose pilot must then roll.
  visible: ({ tiers, orders: { declared } }, { orders }, viewer) => ({
    tiers,
    orders: { ...orders, declared, target: viewer.index },
  }),
};
