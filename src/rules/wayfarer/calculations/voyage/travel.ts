import { calculation } from '../../../core/calculations/calculation';
import { journey } from '../../../core/calculations/journey';
import { Leg, LegTime, milesOf, travelAnswer, travelInput } from '../../../core/calculations/travel';
import { sumOf, tidy } from '../../../core/numbers';
import { atPath, notAllowed } from '../../../core/problem';
import { Choice, Decimal, Int, Nested } from '../../../core/shapes/fields';
import { pick } from '../../../core/shapes/shape';
import { FEET_PER_MILE, MINUTES_PER_DAY } from '../../../core/units';
import { counted, shown } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import { HEX_FT } from '../../data/units';
import { shipOf } from '../../ship/build';
import { WayfarerCondition } from '../../ship/condition';
import type { WayfarerDesign } from '../../ship/design';
import { WayfarerSpec } from '../../ship/spec';
import { type Stats, stats } from '../../ship/stats';
import { exhaustionDcs, HelmClock, hoursFlownPerDay } from './shifts';
import { afterToll, flightToll } from './toll';
import { wornOff } from './wearing-off';

const KINDS = ['air', 'tactical', 'space'] as const;
const MILES_PER_DAY = 100_000_000;
const SHORTEST_DIRECTED_DAYS = 2;

class WayfarerLeg extends pick(Leg, 'miles', 'hoursPerDay', 'shifts') {
  @Choice('How the ship travels.', 'LegKind', KINDS, { required: true }) kind!: (typeof KINDS)[number];
}

class WayfarerLegTime extends LegTime {
  @Int('The DCs of the Constitution saves that each pilot makes daily, for hours past the eighth.', { list: 16 })
  exhaustionDcs?: number[];
}

class WayfarerTravel extends travelAnswer(WayfarerLegTime) {
  @Decimal('The days that the daily work Direction cut from the voyage.') daysSaved?: number;
  @Nested("The ship's condition afterwards, where its helm takes a toll or something wears off.", WayfarerCondition)
  condition?: WayfarerCondition;
}

type Stretch = Omit<WayfarerLegTime, 'elapsedDays'> & { hoursPerDay: number };

function spelljammingMph({ drive }: WayfarerDesign, now: Stats, ctx: WayfarerContext): number {
  const daily = (MILES_PER_DAY * (drive.doublesPace ? 2 : 1)) / (now.shortOfCrew ? 2 : 1);
  ctx.trace?.add(
    'travel-pace',
    `It covers ${daily} miles in 24 helm hours${drive.doublesPace ? ', doubled as it turns ethereal' : ''}${now.shortOfCrew ? ', halved by its short crew' : ''}.`,
  );
  return daily / 24;
}

function localMph({ speedHexes }: Stats, ctx: WayfarerContext): number {
  if (speedHexes === 0) throw notAllowed('speed-floor', 'With so few hands its Speed is 0. Add crew.', '/kind');
  ctx.trace?.add('travel-pace', `Speed ${speedHexes} is ${speedHexes * HEX_FT} ft a minute.`);
  return (speedHexes * HEX_FT * 60) / FEET_PER_MILE;
}

function stretchOf(leg: WayfarerLeg, design: WayfarerDesign, now: Stats, ctx: WayfarerContext): Stretch {
  const { kind, shifts = 1, hoursPerDay = hoursFlownPerDay(design, shifts) } = leg;
  const miles = milesOf(leg);
  const speedMph = kind === 'space' ? spelljammingMph(design, now, ctx) : localMph(now, ctx);
  const minutes = tidy((miles / speedMph) * 60);
  const dcs = design.drive.runsAllDay ? [] : exhaustionDcs(hoursPerDay / shifts);
  ctx.trace?.add(
    'helm-shifts',
    `${miles} miles take ${shown(minutes)} minutes, flown ${shown(hoursPerDay)} hours a day${design.drive.runsAllDay ? '' : ` in ${counted(shifts, 'shift')}`}.`,
  );
  return {
    kind,
    miles,
    minutes,
    hoursPerDay,
    speedMph: tidy(speedMph),
    exhaustionDcs: dcs.length > 0 ? dcs : undefined,
  };
}

function timed(stretches: readonly Stretch[]) {
  const clock = new HelmClock();
  return journey(stretches, ({ kind, miles, minutes, hoursPerDay, speedMph, exhaustionDcs }) => ({
    kind,
    miles,
    minutes,
    speedMph,
    exhaustionDcs,
    elapsedDays: clock.fly(minutes, hoursPerDay),
  }));
}

/** Takes Direction's days off the legs in space, and gives how many it took. */
function shorten(stretches: readonly Stretch[], ctx: WayfarerContext): number {
  const inSpace = stretches.filter(({ kind }) => kind === 'space');
  const spare = timed(stretches).elapsedDays - SHORTEST_DIRECTED_DAYS;
  if (spare <= 0 || inSpace.length === 0) return 0;
  const daysOf = ({ minutes, hoursPerDay }: Stretch) => minutes / 60 / hoursPerDay;
  const rolled = ctx.dice.sum(2, 4, 'days saved by Direction');
  const saved = tidy(Math.min(rolled, spare, sumOf(inSpace, daysOf)));
  let left = saved;
  for (const stretch of inSpace) {
    const cut = Math.min(left, daysOf(stretch));
    stretch.minutes = Math.max(0, tidy(stretch.minutes - cut * stretch.hoursPerDay * 60));
    left -= cut;
  }
  ctx.trace?.add('daily-works', `Direction rolls ${rolled} on 2d4 and saves ${counted(saved, 'day')}.`);
  return saved;
}

function warnOfLapsedItems({ items, condition }: WayfarerDesign, elapsedDays: number, ctx: WayfarerContext): void {
  for (const { key, activation } of items) {
    const minutes = activation?.minutes ?? Infinity;
    if (!condition.activeItems?.includes(key) || minutes >= elapsedDays * MINUTES_PER_DAY) continue;
    ctx.warnings.add(`${key} works for only ${minutes} minutes at a time, but is counted for the whole journey.`);
  }
}

export const travel = calculation({
  summary: 'How long a journey takes, in time at the helm and in days.',
  input: travelInput(WayfarerSpec, WayfarerLeg),
  answer: WayfarerTravel,
  examples: [
    {
      ship: { hull: 'tradesman', pilot: { level: 9 } },
      legs: [
        { kind: 'air', miles: 5 },
        { kind: 'space', miles: 300_000_000, shifts: 2 },
      ],
    },
    {
      ship: { hull: 'wasp', helm: { id: 'lifejammer-helm' }, dailyWorks: ['direction'] },
      legs: [{ kind: 'space', miles: 1_200_000_000 }],
    },
  ],
  run(input, ctx: WayfarerContext) {
    const design = shipOf(input, ctx);
    const now = stats(design, design.condition, ctx.trace);
    if (now.wrecked || !now.powered || now.boon.anchors) {
      throw notAllowed(
        'speed-floor',
        'A ship cannot travel while it is wrecked, anchored, or without crew or power.',
        '/ship',
      );
    }
    const stretches = input.legs.map((leg, index) => atPath(`/legs/${index}`, () => stretchOf(leg, design, now, ctx)));
    const daysSaved = design.dailyWorks.includes('direction') ? shorten(stretches, ctx) : undefined;
    const { totalMinutes, elapsedDays, legs } = timed(stretches);
    ctx.trace?.add(
      'helm-shifts',
      `With rests, ${shown(totalMinutes)} minutes at the helm take ${counted(elapsedDays, 'day')}.`,
    );
    warnOfLapsedItems(design, elapsedDays, ctx);
    const toll = flightToll(design, totalMinutes, ctx);
    const worn = wornOff(design, elapsedDays, ctx);
    const changed = worn !== undefined || toll.maxHp + toll.hitDice > 0;
    return {
      totalMinutes,
      elapsedDays,
      legs,
      daysSaved,
      condition: changed ? Object.assign(afterToll(design, toll, ctx), worn) : undefined,
    };
  },
});
