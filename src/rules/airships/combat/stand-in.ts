import type { StandIn } from '../../core/encounter/combat';
import type { AirshipsEngine } from './battle';

export const standIn: StandIn<AirshipsEngine> = {
  spec: () => ({ helm: { id: 'air-helm' } }),
  visible: ({ tiers, orders: { declared } }, { orders }) => ({ tiers, orders: { ...orders, declared } }),
};
