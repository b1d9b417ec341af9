import { calculation } from '../../core/calculations/calculation';
import { powerInput, Upkeep, upkeepInput } from '../../core/calculations/upkeep.shapes';
import { Decimal, Flag, Int } from '../../core/shapes/fields';
import { omit } from '../../core/shapes/shape';
import { counted } from '../../core/words';
import type { AirshipsContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { BATTERY, RAIDER } from '../ship/examples';
import { whyUnpowered } from '../ship/piloting';
import { AirshipsSpec } from '../ship/ship.shapes';
import { hoursUnderWay, restsAtHelm } from '../ship/speed';
import { shipAt } from '../ship/state';

const DEADLY_EXHAUSTION = 6;

export const upkeep = calculation({
  summary: 'What a ship costs to keep, and how long its air lasts.',
  input: upkeepInput(AirshipsSpec),
  answer: Upkeep,
  examples: [{ ship: BATTERY, days: 30 }],
  run(input, ctx: AirshipsContext) {
    const { helm } = shipAt('ship', input.ship, ctx).design;
    ctx.trace?.add(HEADINGS.power, 'The book counts no wages, air or supplies.');
    if (helm.entry.necrotic)
      ctx.warnings.add('The core must be fed all this time, at a price that the book does not give.');
    else if (helm.choice.bond === 'temporary')
      ctx.warnings.add('The bond is temporary. The game master says when it ends.');
    return {};
  },
});

class PowerInput extends omit(powerInput(AirshipsSpec), 'shipRating') {
  @Int("How often the pilot takes up a necrodrive's disk.", { max: 100, default: 1 }) activations?: number;
  @Int("The pilot's levels of exhaustion beforehand.", { max: 5, default: 0 }) exhaustionLevels?: number;
}

class Power {
  @Flag('Whether the helm moves the ship.', { required: true }) powered!: boolean;
  @Int("The pilot's levels of exhaustion afterwards.") exhaustionLevels?: number;
  @Flag('Whether the exhaustion kills the pilot.') pilotDies?: boolean;
  @Decimal('How long the core must be fed with life force.') lifeForceMinutes?: number;
  @Flag('Whether the pilot can rest at the helm.', { required: true }) restsAtHelm!: boolean;
  @Decimal('Hours under way in each day.', { required: true }) hoursPerDay!: number;
}

export const power = calculation({
  summary: 'What running the helm uses up.',
  input: PowerInput,
  answer: Power,
  examples: [{ ship: RAIDER, minutes: 480 }],
  run({ ship: spec, minutes = 60, activations = 1, exhaustionLevels = 0 }, ctx: AirshipsContext) {
    const design = shipAt('ship', spec, ctx).design;
    const { necrotic, exhaustionOnActivation = 0, name } = design.helm.entry;
    const dead = whyUnpowered(design, design.status);
    if (dead) ctx.trace?.add(dead.rule, `The ship does not move, because ${dead.reason}.`);
    const common = { powered: !dead, restsAtHelm: restsAtHelm(design), hoursPerDay: hoursUnderWay(design) };
    if (!necrotic && exhaustionOnActivation === 0) {
      ctx.trace?.add(HEADINGS.power, `${name} uses nothing up.`);
      return common;
    }
    const after = Math.min(DEADLY_EXHAUSTION, exhaustionLevels + activations * exhaustionOnActivation);
    ctx.trace?.add(
      'necrodrive-use',
      `${counted(activations, 'activation')} take the pilot's exhaustion from ${exhaustionLevels} to ${after}; ${DEADLY_EXHAUSTION} kills.`,
    );
    return {
      ...common,
      exhaustionLevels: after,
      pilotDies: after === DEADLY_EXHAUSTION,
      lifeForceMinutes: necrotic ? minutes : undefined,
    };
  },
});
