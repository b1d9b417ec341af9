import type { Limit } from '../../../core/calculations/journey';
import { Shifts } from '../../../core/calculations/pace';
import type { LegTime } from '../../../core/calculations/travel';
import { type Carry, ROUNDING_SLACK } from '../../../core/log/carry';
import { clamp, tidy } from '../../../core/numbers';
import { extended } from '../../../core/objects';
import { FEET_PER_MILE, MINUTES_PER_DAY } from '../../../core/units';
import { shown } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import { HEX_FT } from '../../data/units';
import { HIGHEST_LEVEL } from '../../ship/caster-level';
import type { WayfarerCondition } from '../../ship/condition';
import type { WayfarerDesign } from '../../ship/design';
import { isHelmsman } from '../../ship/helmsman';
import { hasFaded, isPilotDrained, stats } from '../../ship/stats';
import { breathableDays } from './air';
import { withCondition } from './settling';
import { afterToll, flightToll, minutesToLose, tollLimits } from './toll';
import { itemTimesLeft } from './wearing-off';

const MILES_PER_DAY = 100_000_000;
const UNDIRECTED_DAYS = 2;
const DAYS_FLOWN = 'days-flown-with-direction';
const DIRECTION_ROLL = 'direction-roll';
const DIRECTION_USED = 'direction-days-used';

export interface Passage {
  kind: 'air' | 'tactical' | 'space';
  hoursPerDay: number;
}

/** A speed, from so many helm minutes into a leg. */
interface Phase {
  fromMinute: number;
  mph: number;
}

function mphOf(design: WayfarerDesign, condition: WayfarerCondition, { kind }: Passage): number {
  const { powered, shortOfCrew, speedHexes } = stats(design, condition);
  if (kind !== 'space') return (speedHexes * HEX_FT * 60) / FEET_PER_MILE;
  return powered ? (MILES_PER_DAY * (design.drive.doublesPace ? 2 : 1)) / (shortOfCrew ? 2 : 1) / 24 : 0;
}

/** Why a ship cannot set out at all. */
function hindranceOf(design: WayfarerDesign): Limit | undefined {
  const { wrecked, powered, boon } = stats(design);
  if (hasFaded(design)) return { rule: 'summoned-ships', reason: 'the spell that summoned it has ended' };
  if (wrecked) return { rule: 'speed-floor', reason: 'it is a wreck' };
  if (boon.anchors) return { rule: 'speed-floor', reason: 'it lies at anchor' };
  if (isPilotDrained(design, design.condition)) return { rule: 'lifejammer', reason: 'its pilot is dead' };
  if (!design.drive.casterless && design.spec.characters?.find(isHelmsman)?.dead)
    return { rule: 'people', reason: 'the character who is its pilot is dead' };
  return powered ? undefined : { rule: 'speed-floor', reason: 'it has no crew, or its helm has no power' };
}

/** One ship through the legs of one journey: how fast it goes, how long its means last, and what the helm takes. */
export class Flight {
  daysSaved = 0;
  /** The calendar time so far. The ship's condition does not count it yet. */
  minutesPassed = 0;
  private airDaysLeft: number;

  constructor(
    public design: WayfarerDesign,
    private readonly carry: Carry,
    private readonly ctx: WayfarerContext,
  ) {
    this.airDaysLeft = breathableDays(design, ctx, ctx.log?.ledger?.spaceDays);
  }

  limits(passage: Passage): (Limit | undefined)[] {
    const { design, minutesPassed } = this;
    const { lifeMinutes, condition } = design;
    const stall = this.phases(passage).find(({ mph }) => mph === 0);
    const minutesLeft = (lifeMinutes ?? 0) - (condition.summonedMinutes ?? 0) - minutesPassed;
    return [
      minutesPassed === 0 ? hindranceOf(design) : undefined,
      ...tollLimits(design, this.carry),
      lifeMinutes === undefined
        ? undefined
        : { rule: 'summoned-ships', reason: 'the spell that summoned it ends', days: minutesLeft / MINUTES_PER_DAY },
      passage.kind === 'air' || this.airDaysLeft === Infinity
        ? undefined
        : { rule: 'air', reason: 'its air has turned deadly', days: this.airDaysLeft },
      stall && { rule: 'speed-floor', reason: 'it has too few hands to make way', minutes: stall.fromMinute },
    ];
  }

  /** The time at the helm for a distance, and the speed at which it starts. */
  time(miles: number, passage: Passage): { minutes: number; speedMph: number } {
    const phases = this.phases(passage).filter(({ mph }) => mph > 0);
    let minutes = 0;
    let left = miles;
    for (const [index, { mph }] of phases.entries()) {
      const span = (phases[index + 1]?.fromMinute ?? Infinity) - minutes;
      const needed = (left / mph) * 60;
      this.ctx.trace?.add('travel-pace', `From minute ${shown(minutes)} it makes ${shown(mph)} miles an hour.`);
      minutes += Math.min(span, needed);
      if (needed <= span) break;
      left -= (span * mph) / 60;
    }
    return { minutes: tidy(minutes - this.shortCut(minutes, passage)), speedMph: tidy(phases[0]?.mph ?? 0) };
  }

  flown({ minutes, elapsedDays }: LegTime, { kind, hoursPerDay }: Passage): void {
    const { design, carry, ctx } = this;
    this.airDaysLeft =
      kind === 'air' ? breathableDays({ ...design, condition: {} }, ctx) : this.airDaysLeft - elapsedDays;
    this.minutesPassed = tidy(this.minutesPassed + elapsedDays * MINUTES_PER_DAY);
    this.design = withCondition(design, afterToll(design, flightToll(design, minutes, carry, ctx), ctx));
    if (!this.isDirected) return;
    carry.set(DAYS_FLOWN, Math.min(UNDIRECTED_DAYS, carry.get(DAYS_FLOWN) + minutes / 60 / hoursPerDay), 'voyage');
  }

  get isDirected(): boolean {
    return this.design.dailyWorks.includes('direction');
  }

  /** The speeds ahead, as woken items go back to sleep and a death helm's captive weakens. */
  private phases(passage: Passage): Phase[] {
    const { design, carry, minutesPassed } = this;
    const pace = new Shifts(carry).of(passage.hoursPerDay);
    const lapses = itemTimesLeft(design, design.condition).map(({ key, minutes }) => ({
      key,
      minute: pace.minutesIn(Math.max(0, minutes - minutesPassed) / MINUTES_PER_DAY),
    }));
    const { hitDiceLost = 0, activeItems } = design.condition;
    const diceLeft = design.drive.level - hitDiceLost;
    const weakens = passage.kind !== 'space' && Boolean(design.drive.helm?.entry.hitDicePerDay);
    const drains = Array.from({ length: weakens ? clamp(diceLeft - 1, 0, HIGHEST_LEVEL) : 0 }, (_, level) => {
      const dice = diceLeft - level - 1;
      return { dice, minute: minutesToLose(design, dice, carry) };
    });
    const phases: Phase[] = [];
    for (const fromMinute of [0, ...[...lapses, ...drains].map(({ minute }) => minute)].sort((a, b) => a - b)) {
      const condition = extended(design.condition, {
        activeItems: activeItems?.filter((key) => !lapses.some((one) => one.key === key && one.minute <= fromMinute)),
        hitDiceLost: hitDiceLost + (drains.find(({ minute }) => minute <= fromMinute)?.dice ?? 0),
      });
      const mph = mphOf(design, condition, passage);
      if (mph !== phases.at(-1)?.mph) phases.push({ fromMinute, mph });
    }
    return phases;
  }

  /** The helm minutes that Direction takes off a leg. A voyage has one roll, however many legs or entries it has. */
  private shortCut(minutes: number, { kind, hoursPerDay }: Passage): number {
    const { carry, ctx } = this;
    const spare = minutes / 60 / hoursPerDay - (UNDIRECTED_DAYS - carry.get(DAYS_FLOWN));
    if (!this.isDirected || kind !== 'space' || spare < ROUNDING_SLACK) return 0;
    const rolled = carry.get(DIRECTION_ROLL) || ctx.dice.sum(2, 4, 'days saved by Direction');
    const saved = Math.min(spare, rolled - carry.get(DIRECTION_USED));
    carry.set(DIRECTION_ROLL, rolled, 'voyage');
    carry.set(DIRECTION_USED, carry.get(DIRECTION_USED) + saved, 'voyage');
    this.daysSaved = tidy(this.daysSaved + saved);
    if (saved > 0)
      ctx.trace?.add('daily-works', `Of the ${rolled} days that Direction rolled, this leg saves ${shown(saved)}.`);
    return Math.min(minutes, saved * hoursPerDay * 60);
  }
}
