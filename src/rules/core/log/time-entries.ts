import type { LegKind, LegTime } from '../calculations/travel';
import { fieldNamed, fieldsOf } from '../shapes/shape';
import type { ShipCondition } from '../ship/ship.shapes';
import { type EntryRule, fieldsBesideShip } from './entry-rule';
import { PortStay } from './log.shapes';

const IN_ATMOSPHERE: readonly LegKind[] = ['water', 'air', 'takeoff', 'landing'];
const IN_A_YARD: readonly unknown[] = ['shipyard', 'rebuild'];

interface Journey {
  legs: LegTime[];
  condition?: ShipCondition;
}

interface Repair {
  restoredHp: number;
  days: number;
  costGp?: number;
  condition: ShipCondition;
}

export const voyage: EntryRule = {
  fields: (ruleset) => fieldsBesideShip(ruleset, 'travel'),
  enter(clock, input) {
    const { accounts, ruleset, ctx } = clock;
    const { legs, condition } = clock.calculate<Journey>('travel', input);
    if (condition) clock.change({ condition });
    for (const leg of legs) {
      clock.sail(leg.elapsedDays, !IN_ATMOSPHERE.includes(leg.kind));
      if (leg.kind === 'flow') clock.serve({ flowTrips: 1 });
      accounts.spec = ruleset.purser?.afterLeg?.(accounts.spec, leg, ctx) ?? accounts.spec;
    }
    return { legs };
  },
};

export const port: EntryRule<PortStay> = {
  fields: () => fieldsOf(PortStay),
  enter(clock, { days }) {
    clock.pass(days, false);
    return {};
  },
};

/** Away from a yard, the work is done wherever the ship last was. */
export const repair: EntryRule<{ method?: string }> = {
  fields: (ruleset) => fieldsBesideShip(ruleset, 'repair'),
  enter(clock, input) {
    const { restoredHp, days, costGp, condition } = clock.calculate<Repair>('repair', input);
    const method = input.method ?? fieldNamed(clock.ruleset.calculations.repair?.input, 'method')?.default;
    clock.change({ condition });
    clock.charge({ repairGp: costGp });
    clock.pass(days, !IN_A_YARD.includes(method) && clock.accounts.ledger.inSpace === true);
    return { restoredHp, unpriced: costGp === undefined ? ['repair'] : undefined };
  },
};
