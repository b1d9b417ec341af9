import type { StandIn } from '../../core/encounter/combat';
import type { AirshipsEngine } from './battle';

export const standIn: StandIn<AirshipsEngine> = {
  spec: () => ({ helm: { id: 'air-helm' } }),
  visible: ({ tiers }) => ({ tiers }),
  // Any enemy may have aimed a maneuver at the viewer, whose pilot must then roll.
  weaken: ({ orders }, ship, viewer) =>
    void Object.assign(orders, { declared: ship.orders.declared, target: viewer.index }),
};
