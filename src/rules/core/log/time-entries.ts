import type { LegKind, LegTime, Stop } from '../calculations/travel';
import { invalidRequest } from '../problem';
import { fieldNamed, fieldsOf, shapeAt } from '../shapes/shape';
import type { EquipmentChoice, ShipCondition } from '../ship/ship.shapes';
import type { Clock } from './clock';
import { type EntryRule, fieldsBesideShip } from './entry-rule';
import { PortStay } from './log.shapes';

const IN_ATMOSPHERE: readonly LegKind[] = ['water', 'air', 'takeoff', 'landing'];
const IN_A_YARD: readonly unknown[] = ['shipyard', 'rebuild'];
/** These can be cast while a ship still burns or sinks. */
const BY_SPELL: readonly unknown[] = ['magic', 'mending', 'repair-vessel'];

interface Journey {
  legs: LegTime[];
  stopped?: Stop;
  condition?: ShipCondition;
}

interface Repair {
  restoredHp: number;
  days: number;
  costGp?: number;
  condition: ShipCondition;
  /** What is left aboard, where the work used some of it. */
  equipment?: EquipmentChoice[];
}

/** The loss is written down, for a refusal would let it be rolled again. */
function isLostFirst(clock: Clock, what: string): boolean {
  const hp = () => clock.accounts.spec.condition?.hp;
  const isStranded = () => what === 'voyage' && clock.ruleset.purser?.isStranded?.(clock.accounts.spec) === true;
  const [before, wasStranded] = [hp(), isStranded()];
  clock.settle();
  const lost = (before !== 0 && hp() === 0) || (!wasStranded && isStranded());
  if (lost) clock.ctx.warnings.add(`The hull is down to 0 hit points before the ${what} can begin.`);
  return lost;
}

/** The legs of a voyage that was broken off. An imported ledger may hold any book's. */
function legsLeft({ accounts, ruleset }: Clock) {
  const kinds = fieldNamed(shapeAt(ruleset.calculations.travel?.input, 'legs'), 'kind')?.choices;
  const legs = accounts.ledger.underWay?.legs;
  if (legs?.every(({ kind }) => kinds?.includes(kind))) return legs;
  throw invalidRequest('A voyage entry needs legs, unless it goes on with a voyage that was broken off.', '/legs');
}

export const voyage: EntryRule<{ legs?: object[]; days?: number }> = {
  fields(ruleset) {
    const travel = fieldsBesideShip(ruleset, 'travel');
    return travel && [...travel, ...fieldsOf(PortStay)].map((field) => ({ ...field, required: false }));
  },
  enter(clock, { days, ...input }) {
    const { accounts, ruleset, ctx, log } = clock;
    const route = { ...input, legs: input.legs ?? legsLeft(clock) };
    if (isLostFirst(clock, 'voyage')) return { legs: [] };
    Object.assign(log, { mostDays: days, underWay: input.legs ? undefined : accounts.ledger.underWay });
    const { legs, stopped, condition } = clock.calculate<Journey>('travel', route);
    accounts.ledger = { ...accounts.ledger, underWay: log.underWay };
    if (condition) clock.change({ condition });
    for (const leg of legs) {
      clock.sail(leg.elapsedDays, !IN_ATMOSPHERE.includes(leg.kind));
      if (leg.kind === 'flow' && !leg.unfinished) clock.serve({ flowTrips: 1 });
      accounts.spec = ruleset.purser?.afterLeg?.(accounts.spec, leg, ctx) ?? accounts.spec;
    }
    return { legs, stopped, legsLeft: log.underWay?.legs };
  },
};

export const port: EntryRule<PortStay> = {
  fields: () => fieldsOf(PortStay),
  enter(clock, { days }) {
    clock.pass(days, 'port', false);
    return {};
  },
};

/** Away from a yard, the work is done wherever the ship last was. */
export const repair: EntryRule<{ method?: string }> = {
  fields: (ruleset) => fieldsBesideShip(ruleset, 'repair'),
  enter(clock, input) {
    const method = input.method ?? fieldNamed(clock.ruleset.calculations.repair?.input, 'method')?.default;
    if (!BY_SPELL.includes(method) && isLostFirst(clock, 'repair')) return { restoredHp: 0 };
    const { restoredHp, days, costGp, condition, equipment } = clock.calculate<Repair>('repair', input);
    clock.change({ condition, ...(equipment && { equipment }) });
    clock.charge({ repairGp: costGp });
    clock.pass(days, 'repair', !IN_A_YARD.includes(method) && clock.accounts.ledger.inSpace === true);
    return { restoredHp, unpriced: costGp === undefined ? ['repair'] : undefined };
  },
};
