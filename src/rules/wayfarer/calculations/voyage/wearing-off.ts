import { inMillionths, tidy } from '../../../core/numbers';
import type { Trace } from '../../../core/trace';
import { MINUTES_PER_DAY } from '../../../core/units';
import type { WayfarerContext } from '../../data/context';
import { MOST_MADE_SHOTS, type WayfarerCondition } from '../../ship/condition';
import type { ShipItem, WayfarerDesign } from '../../ship/design';
import { hasFaded } from '../../ship/stats';

/** Times are kept to six decimals, so their sum may fall a little short. */
const SLACK_MINUTES = 1e-4;

const reaches = (minutes: number, limit: number): boolean => minutes > limit - SLACK_MINUTES;

const LUCKY_ROLL_HOURS = 72;
const UPKEEP_DAYS = 7;

/** How long after its first use an item is as good as new. It is 0 for one that needs no rest. */
export function restMinutesOf({ activation, boon, entry }: ShipItem): number {
  if (boon?.luckyRoll) return LUCKY_ROLL_HOURS * 60;
  if (entry.spellIds) return MINUTES_PER_DAY;
  return activation?.rechargeHours === undefined ? 0 : (activation.minutes ?? 0) + activation.rechargeHours * 60;
}

export const minutesAwake = ({ usedItems }: WayfarerCondition, key: string): number =>
  usedItems?.find((used) => used.key === key)?.minutes ?? 0;

/** How much longer each woken item works. An anchor, which has no time, is left out. */
export const itemTimesLeft = ({ items }: WayfarerDesign, condition: WayfarerCondition) =>
  items.flatMap(({ key, activation, entry }) =>
    activation?.minutes !== undefined && condition.activeItems?.includes(key)
      ? [{ key, rule: entry.source, minutes: activation.minutes - minutesAwake(condition, key) }]
      : [],
  );

function itemsAfter(design: WayfarerDesign, minutes: number, trace: Trace | undefined): WayfarerCondition {
  const { items, condition } = design;
  const timed = itemTimesLeft(design, condition);
  if (timed.length === 0 && !condition.usedItems) return {};
  const lapsed = timed.filter((item) => reaches(minutes, item.minutes));
  for (const { key, rule } of lapsed) trace?.add(rule, `${key} goes back to sleep.`);
  const awake = condition.activeItems?.filter((key) => !lapsed.some((item) => item.key === key)) ?? [];
  const used = [...new Set([...(condition.usedItems ?? []), ...timed].map(({ key }) => key))]
    .map((key) => ({
      ...condition.usedItems?.find((one) => one.key === key),
      key,
      minutes: inMillionths(minutesAwake(condition, key) + minutes),
    }))
    .filter(({ key, minutes: since }) =>
      items.some((item) => item.key === key && (!reaches(since, restMinutesOf(item)) || awake.includes(key))),
    );
  return { activeItems: awake.length > 0 ? awake : undefined, usedItems: used.length > 0 ? used : undefined };
}

function tempHpAfter({ tempHp, tempHpMinutes }: WayfarerCondition, minutes: number, trace?: Trace): WayfarerCondition {
  if (!tempHp) return tempHpMinutes === undefined ? {} : { tempHpMinutes: undefined };
  const age = tidy((tempHpMinutes ?? 0) + minutes);
  if (!reaches(age, MINUTES_PER_DAY)) return { tempHpMinutes: age };
  trace?.add('Nail Down', `The ${tempHp} temporary hit points fade after a day.`);
  return { tempHp: undefined, tempHpMinutes: undefined };
}

function spellAfter(design: WayfarerDesign, minutes: number, ctx: WayfarerContext): WayfarerCondition {
  const { lifeMinutes, condition } = design;
  if (lifeMinutes === undefined || hasFaded(design)) return {};
  const summonedMinutes = tidy((condition.summonedMinutes ?? 0) + minutes);
  if (!reaches(summonedMinutes, lifeMinutes)) return { summonedMinutes };
  ctx.warnings.add('The spell ends, and the summoned ship fades away.');
  return { summonedMinutes: lifeMinutes };
}

function worksAfter({ dailyWorks, condition }: WayfarerDesign, minutes: number, trace?: Trace): WayfarerCondition {
  const changes: WayfarerCondition = {};
  if (dailyWorks.includes('create-ammunition')) {
    const worked = (condition.madeShotMinutes ?? 0) + minutes;
    const made = Math.floor((worked + SLACK_MINUTES) / MINUTES_PER_DAY);
    const left = inMillionths(worked - made * MINUTES_PER_DAY);
    if (made > 0) trace?.add('Create Ammunition', `A shot a day makes ${made} more.`);
    changes.madeShots = Math.min(MOST_MADE_SHOTS, (condition.madeShots ?? 0) + made) || undefined;
    changes.madeShotMinutes = left > SLACK_MINUTES ? left : undefined;
  }
  if (dailyWorks.includes('upkeep-weapons') && condition.spentUpkeep) {
    const waiting = condition.spentUpkeep
      .map(({ key, minutes: since }) => ({ key, minutes: inMillionths(since + minutes) }))
      .filter((weapon) => !reaches(weapon.minutes, UPKEEP_DAYS * MINUTES_PER_DAY));
    changes.spentUpkeep = waiting.length > 0 ? waiting : undefined;
  }
  return changes;
}

/** The condition after some time: woken items sleep and rest, Nail Down fades, a summoning runs down, and daily works go on. */
export function agedCondition(design: WayfarerDesign, minutes: number, ctx: WayfarerContext): WayfarerCondition {
  const { condition } = design;
  if (minutes === 0) return condition;
  const changes = {
    ...itemsAfter(design, minutes, ctx.trace),
    ...tempHpAfter(condition, minutes, ctx.trace),
    ...spellAfter(design, minutes, ctx),
    ...worksAfter(design, minutes, ctx.trace),
  };
  return Object.keys(changes).length > 0 ? { ...condition, ...changes } : condition;
}
