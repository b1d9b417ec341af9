import { calculation } from '../../core/calculations/calculation';
import { withShip } from '../../core/calculations/sheet.shapes';
import { Choice, Decimal, Id } from '../../core/shapes/fields';
import type { Ctx } from '../data/catalog';
import { type Tier, TIERS } from '../data/shapes';
import { BATTERY } from '../ship/examples';
import { AirshipSpec } from '../ship/ship.shapes';
import { vesselAt } from '../ship/vessel';
import { givenTier, OUT_OF_RANGE, tierName } from '../tiers';

class RangeTierInput extends withShip(AirshipSpec) {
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
  run(input, ctx: Ctx) {
    const { weapons, status } = vesselAt('ship', input.ship, ctx).design;
    const tier = givenTier(input, ctx.trace) ?? OUT_OF_RANGE;
    const working = weapons.filter(({ entry, tiers }) => tiers.includes(tier) && !status.lostRams.includes(entry.id));
    return { tier: tierName(tier), weaponsInRange: working.map(({ key }) => key) };
  },
});
