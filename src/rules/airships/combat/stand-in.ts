import type { StandIn } from '../../core/encounter/combat';
import { copyOf } from '../../core/objects';
import { whyHelpless } from '../ship/piloting';
import { downedAt } from '../ship/status';
import type { AirshipsEngine } from './battle';

export const standIn: StandIn<AirshipsEngine> = {
  spec: () => ({ helm: { id: 'air-helm' } }),
  visible: ({ tiers }) => ({ tiers }),
  liken(guess, ship, viewer, ctx) {
    guess.design = viewer.design;
    guess.seen = copyOf(ship.seen);
    guess.status.damage = Math.min(viewer.design.status.damage + Math.round(ship.seen.damage), downedAt(ctx) - 1);
    guess.status.disabled = whyHelpless(ship) !== undefined;
  },
  // Any enemy may have aimed a maneuver at the viewer, whose pilot must then roll.
  weaken: ({ orders }, ship, viewer) =>
    void Object.assign(orders, { declared: ship.orders.declared, target: viewer.index }),
};
