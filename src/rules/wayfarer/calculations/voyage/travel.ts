import { calculation } from '../../../core/calculations/calculation';
import { journey } from '../../../core/calculations/journey';
import { Leg, LegTime, milesOf, travelAnswer, travelInput } from '../../../core/calculations/travel';
import { Carry } from '../../../core/log/carry';
import { extended } from '../../../core/objects';
import { Choice, Decimal, Int, Nested } from '../../../core/shapes/fields';
import { pick } from '../../../core/shapes/shape';
import { counted, shown } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import { shipOf } from '../../ship/build';
import { WayfarerCondition } from '../../ship/condition';
import type { WayfarerDesign } from '../../ship/design';
import { WayfarerSpec } from '../../ship/spec';
import { stats } from '../../ship/stats';
import { Flight, type Passage } from './flight';
import { settled } from './settling';
import { exhaustionDcs, hoursFlownPerDay } from './shifts';
import { agedCondition } from './wearing-off';

const KINDS = ['air', 'tactical', 'space'] as const;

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

const passageOf = ({ kind, shifts = 1, hoursPerDay }: WayfarerLeg, design: WayfarerDesign): Passage => ({
  kind,
  hoursPerDay: hoursPerDay ?? hoursFlownPerDay(design, shifts),
});

function timeOf(leg: WayfarerLeg, flight: Flight, ctx: WayfarerContext): WayfarerLegTime {
  const { kind, shifts = 1 } = leg;
  const { runsAllDay } = flight.design.drive;
  const passage = passageOf(leg, flight.design);
  const miles = milesOf(leg);
  const { minutes, speedMph } = flight.time(miles, passage);
  const dcs = runsAllDay ? [] : exhaustionDcs(passage.hoursPerDay / shifts);
  ctx.trace?.add(
    'helm-shifts',
    `${shown(miles)} miles take ${shown(minutes)} minutes, flown ${shown(passage.hoursPerDay)} hours a day${runsAllDay ? '' : ` in ${counted(shifts, 'shift')}`}.`,
  );
  return { kind, miles, minutes, speedMph, exhaustionDcs: dcs.length > 0 ? dcs : undefined, elapsedDays: 0 };
}

function tracePace(design: WayfarerDesign, { trace }: WayfarerContext): void {
  if (!trace) return;
  const { shortOfCrew } = stats(design, design.condition, trace);
  if (design.drive.doublesPace) trace.add('travel-pace', 'It turns ethereal in space, which doubles its pace.');
  if (shortOfCrew) trace.add('travel-pace', 'Its short crew halves its pace.');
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
      ship: { hull: 'wasp', helm: { id: 'death-helm', hitDice: 14 }, dailyWorks: ['direction'] },
      legs: [{ kind: 'space', miles: 1_200_000_000 }],
    },
  ],
  run(input, ctx: WayfarerContext) {
    const given = shipOf(input, ctx);
    const log = ctx.log ?? { carry: new Carry() };
    const flight = new Flight(settled(given, ctx), log.carry, ctx);
    tracePace(flight.design, ctx);
    const times = journey(input.legs, (leg) => timeOf(leg, flight, ctx), {
      ctx: extended(ctx, { log }),
      limits: (leg) => flight.limits(passageOf(leg, given)),
      shiftHours: (leg) => passageOf(leg, given).hoursPerDay,
      sailed: (time, leg) => flight.flown(time, passageOf(leg, given)),
    });
    ctx.trace?.add(
      'helm-shifts',
      `With rests, ${shown(times.totalMinutes)} minutes at the helm take ${counted(times.elapsedDays, 'day')}.`,
    );
    // The ship's log lets the time pass itself.
    const condition = ctx.log ? flight.design.condition : agedCondition(flight.design, flight.minutesPassed, ctx);
    return extended(times, {
      daysSaved: flight.isDirected ? flight.daysSaved : undefined,
      condition: condition === given.condition ? undefined : condition,
    });
  },
});
