import { calculation } from '../../core/calculations/calculation';
import { withShip } from '../../core/calculations/sheet.shapes';
import { Choice, Decimal, Id } from '../../core/shapes/fields';
import type { AirshipsContext } from '../data/catalog';
import { type Tier, TIERS } from '../data/shapes';
import { BATTERY } from '../ship/examples';
import { AirshipsSpec } from '../ship/ship.shapes';
import { shipAt } from '../ship/state';
import { givenTier, OUT_OF_RANGE, tierName } from '../ship/tiers';

class RangeTierInput extends withShip(AirshipsSpec) {
  @Decimal('The distance.', { required: true }) rangeFt!: number;
}

class RangeTier {
  @Choice('The tier of that distance.', 'RangeTier', TIERS, { required: true }) tier!: Tier;
  @Id('The keys of the weapons that work there.', { required: true, list: true }) weaponsInRange!: string[];
}

export const rangeTier = calculation({
  summary: 'The tier that a distance falls in, and the weapons that work there.',
  input: RangeTierInput,
  answer: RangeTier,
  examples: [{ ship: BATTERY, rangeFt: 800 }],
  run(input, ctx: AirshipsContext) {
    const { weapons, status } = shipAt('ship', input.ship, ctx).design;
    const tier = givenTier(input, ctx.trace) ?? OUT_OF_RANGE;
    const working = weapons.filter(({ entry, tiers }) => tiers.includes(tier) && !status.lostRams.includes(entry.id));
    return { tier: tierName(tier), weaponsInRange: working.map(({ key }) => key) };
  },
});
