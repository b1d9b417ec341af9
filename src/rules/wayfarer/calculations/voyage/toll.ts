import type { Limit } from '../../../core/calculations/journey';
import type { Carry } from '../../../core/log/carry';
import { tidy } from '../../../core/numbers';
import { MINUTES_PER_DAY } from '../../../core/units';
import { shown } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import type { WayfarerCondition } from '../../ship/condition';
import type { WayfarerDesign } from '../../ship/design';
import { isPilotDrained } from '../../ship/stats';

const YEAR_DAYS = 365;

/** What a helm takes from the living. */
export interface Toll {
  maxHp: number;
  hitDice: number;
}

/** The minutes flown toward the next toll. */
const OWED = 'minutes-toward-toll';

/** Each toll falls due at the end of its hour or day, however many flights that is spread over. */
export function flightToll({ drive }: WayfarerDesign, minutes: number, carry: Carry, ctx: WayfarerContext): Toll {
  const { maxHpPerHour = 0, hitDicePerDay = 0 } = drive.helm?.entry ?? {};
  const maxHp = maxHpPerHour && maxHpPerHour * carry.periodsEnded(`${OWED}-hp`, minutes, 60, 'helm');
  const hitDice = hitDicePerDay && hitDicePerDay * carry.periodsEnded(`${OWED}-dice`, minutes, MINUTES_PER_DAY, 'helm');
  if (maxHpPerHour)
    ctx.trace?.add('lifejammer', `${shown(minutes / 60)} hours take ${maxHp} from the pilot's hit point maximum.`);
  if (hitDicePerDay)
    ctx.trace?.add('death-helm', `${shown(minutes / MINUTES_PER_DAY)} days take ${hitDice} of the captive's hit dice.`);
  return { maxHp, hitDice };
}

/** The minutes of flight after which a death helm has taken this many more hit dice. */
export const minutesToLose = ({ drive }: WayfarerDesign, hitDice: number, carry: Carry): number =>
  Math.ceil(hitDice / (drive.helm?.entry.hitDicePerDay ?? 0)) * MINUTES_PER_DAY - carry.get(`${OWED}-dice`);

/** How long those whom the helm feeds on will last. */
export function tollLimits(design: WayfarerDesign, carry: Carry): (Limit & { minutes: number })[] {
  const { drive, pilot, condition } = design;
  const { maxHpPerHour, hitDicePerDay } = drive.helm?.entry ?? {};
  const limits = [];
  if (maxHpPerHour) {
    const hours = Math.ceil((pilot.maxHp - (condition.pilotMaxHpLost ?? 0)) / maxHpPerHour);
    const minutes = hours * 60 - carry.get(`${OWED}-hp`);
    limits.push({ rule: 'lifejammer', reason: 'the helm has drained its pilot to death', minutes });
  }
  if (hitDicePerDay) {
    const minutes = minutesToLose(design, drive.level - (condition.hitDiceLost ?? 0), carry);
    limits.push({ rule: 'death-helm', reason: 'its captive is used up', minutes });
  }
  return limits;
}

/** The ship's condition once the toll is paid. Nobody pays more than they have. */
export function afterToll(design: WayfarerDesign, toll: Toll, ctx: WayfarerContext): WayfarerCondition {
  const { condition, drive, pilot } = design;
  if (toll.maxHp + toll.hitDice === 0) return condition;
  const after = { ...condition };
  if (toll.maxHp > 0) {
    after.pilotMaxHpLost = Math.min(pilot.maxHp, (condition.pilotMaxHpLost ?? 0) + toll.maxHp);
    if (isPilotDrained(design, after)) ctx.warnings.add('The helm drains its pilot to death.');
  }
  if (toll.hitDice > 0) {
    after.hitDiceLost = Math.min(drive.level, (condition.hitDiceLost ?? 0) + toll.hitDice);
    if (after.hitDiceLost === drive.level) ctx.warnings.add('The captive is used up, and the helm needs another.');
  }
  return after;
}

/** The materials that a forge helm burns. */
export function helmUpkeepGp({ drive }: WayfarerDesign, days: number, ctx: WayfarerContext): number | undefined {
  const yearly = drive.helm?.entry.upkeepGpPerYear;
  if (yearly === undefined) return undefined;
  const costGp = tidy((yearly * days) / YEAR_DAYS);
  ctx.trace?.add(
    'upkeep',
    `${drive.name} burns ${yearly} gp × ${shown(days)} ÷ ${YEAR_DAYS} days = ${shown(costGp)} gp.`,
  );
  return costGp;
}
