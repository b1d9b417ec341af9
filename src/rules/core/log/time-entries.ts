import { fieldNamed, fieldsOf } from '../shapes/shape';
import type { EquipmentChoice, ShipCondition } from '../ship/ship.shapes';
import type { Clock } from './clock';
import { type EntryRule, fieldsBesideShip } from './entry-rule';
import { PortStay } from './log.shapes';

const IN_A_YARD: readonly unknown[] = ['shipyard', 'rebuild'];
/** These can be cast while a ship still burns or sinks. */
const BY_SPELL: readonly unknown[] = ['magic', 'mending', 'repair-vessel'];

interface Repair {
  restoredHp: number;
  days: number;
  costGp?: number;
  condition: ShipCondition;
  /** What is left aboard, where the work used some of it. */
  equipment?: EquipmentChoice[];
}

/** The loss is written down, for a refusal would let it be rolled again. */
export function isLostFirst(clock: Clock, what: string): boolean {
  const hp = () => clock.accounts.spec.condition?.hp;
  const isStranded = () => what === 'voyage' && clock.ruleset.purser?.isStranded?.(clock.accounts.spec) === true;
  const [before, wasStranded] = [hp(), isStranded()];
  clock.settle();
  const lost = (before !== 0 && hp() === 0) || (!wasStranded && isStranded());
  if (lost) clock.ctx.warnings.add(`The hull is down to 0 hit points before the ${what} can begin.`);
  return lost;
}

function warnIfUnderWay({ accounts, ctx }: Clock, needed: string): void {
  if (accounts.ledger.course) ctx.warnings.add(`The ship is between places, so this assumes that it found ${needed}.`);
}

export const port: EntryRule<PortStay> = {
  fields: () => fieldsOf(PortStay),
  enter(clock, { days }) {
    warnIfUnderWay(clock, 'a harbor');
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
    if (IN_A_YARD.includes(method)) warnIfUnderWay(clock, 'a yard');
    clock.change({ condition, ...(equipment && { equipment }) });
    clock.charge({ repairGp: costGp });
    clock.pass(days, 'repair', !IN_A_YARD.includes(method) && clock.accounts.ledger.inSpace === true);
    return { restoredHp, unpriced: costGp === undefined ? ['repair'] : undefined };
  },
};
