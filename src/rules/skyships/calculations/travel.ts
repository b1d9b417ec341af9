import { calculation } from '../../core/calculations/calculation';
import {
  elapsedDays,
  journey,
  Leg,
  LegTime,
  milesOf,
  refuseOtherFields,
  travelAnswer,
  travelInput,
} from '../../core/calculations/travel';
import { tidy } from '../../core/numbers';
import { notAllowed } from '../../core/problem';
import { insist } from '../../core/refusal';
import { Choice } from '../../core/shapes/fields';
import { pick } from '../../core/shapes/shape';
import { FEET_PER_MILE, MINUTES_PER_DAY, ROUNDS_PER_MINUTE } from '../../core/units';
import { counted, shown } from '../../core/words';
import type { Ctx } from '../context';
import { CLEARANCE_FT, isPowered, modeMph, ownMph, type SpeedMode, traceSpeed } from '../ship/handling';
import { type Drive, modeChangeRounds, refuseDrive } from '../ship/modes';
import { SkyshipsShip } from '../ship/ship.shapes';
import { type Vessel, vesselAt } from '../ship/vessel';
import { ARMED_CARAVEL, BARE_CARAVEL } from './examples';

const KINDS = [
  'water',
  'air',
  'tactical',
  'space',
  'takeoff',
  'landing',
  'planet-hop',
  'moon-hop',
  'teleport',
] as const;
const CRUISING_MPH = 100_000_000 / 24;

class SkyshipsLeg extends pick(Leg, 'miles', 'cruising') {
  @Choice('How the ship travels.', 'LegKind', KINDS, { required: true }) kind!: (typeof KINDS)[number];
}

type Timing = Pick<LegTime, 'minutes' | 'miles' | 'speedMph'>;

const engage = (vessel: Vessel, drive: Drive, ctx: Ctx): void => insist(refuseDrive(vessel, drive, ctx), 'kind');

function atSpeed(vessel: Vessel, drive: SpeedMode | 'cruising', miles: number, ctx: Ctx): Timing {
  engage(vessel, drive, ctx);
  const helmMph = drive === 'cruising' ? CRUISING_MPH : modeMph(vessel, drive);
  const speedMph = isPowered(vessel) ? helmMph : ownMph(vessel);
  const minutes = (miles * 60) / speedMph;
  ctx.trace?.add(
    'Skyship Speed',
    `${counted(miles, 'mile')} at ${drive} speed, ${shown(speedMph)} mph, take ${counted(minutes, 'minute')}.`,
  );
  return { minutes, miles: tidy(miles), speedMph: tidy(speedMph) };
}

function switchTo(vessel: Vessel, drive: Drive, ctx: Ctx): number {
  engage(vessel, drive, ctx);
  const rounds = modeChangeRounds(drive, ctx);
  ctx.trace?.add(
    'mode-change',
    `The switch to the ${drive} mode takes 1d8 = ${counted(rounds, 'round')} of 6 seconds.`,
  );
  return rounds / ROUNDS_PER_MINUTE;
}

const ROLLED_HOPS = {
  planet: { drive: 'cruising', sides: 6, bonus: 1, unit: 'day' },
  moon: { drive: 'cruising', sides: 6, bonus: 1, unit: 'minute' },
  slowMoon: { drive: 'tactical', sides: 10, bonus: 20, unit: 'day' },
} as const;

function hop(vessel: Vessel, kind: keyof typeof ROLLED_HOPS, miles: number | undefined, ctx: Ctx): Timing {
  const { drive, sides, bonus, unit } = ROLLED_HOPS[kind];
  if (miles !== undefined) return atSpeed(vessel, drive, miles, ctx);
  engage(vessel, drive, ctx);
  const time = ctx.dice.sum(1, sides, `${unit}s of the trip`) + bonus;
  ctx.trace?.add('trip-time', `At ${drive} speed the trip takes 1d${sides}+${bonus} = ${counted(time, unit)}.`);
  return { minutes: unit === 'day' ? time * MINUTES_PER_DAY : time };
}

interface LegRule {
  takes: readonly (keyof SkyshipsLeg)[];
  time(vessel: Vessel, leg: SkyshipsLeg, ctx: Ctx): Timing;
}

const inMode = (mode: SpeedMode): LegRule => ({
  takes: ['miles'],
  time: (vessel, leg, ctx) => atSpeed(vessel, mode, milesOf(leg), ctx),
});

const throughAir = (vessel: Vessel, ctx: Ctx): Timing => atSpeed(vessel, 'air', CLEARANCE_FT / FEET_PER_MILE, ctx);

const LEGS: Record<SkyshipsLeg['kind'], LegRule> = {
  water: inMode('water'),
  air: inMode('air'),
  tactical: inMode('tactical'),
  space: {
    takes: ['miles', 'cruising'],
    time: (vessel, leg, ctx) => atSpeed(vessel, leg.cruising === false ? 'tactical' : 'cruising', milesOf(leg), ctx),
  },
  takeoff: {
    takes: [],
    time(vessel, _leg, ctx) {
      const liftOff = switchTo(vessel, 'air', ctx);
      const climb = throughAir(vessel, ctx);
      return { ...climb, minutes: liftOff + climb.minutes + switchTo(vessel, 'tactical', ctx) };
    },
  },
  landing: { takes: [], time: (vessel, _leg, ctx) => throughAir(vessel, ctx) },
  'planet-hop': { takes: ['miles'], time: (vessel, { miles }, ctx) => hop(vessel, 'planet', miles, ctx) },
  'moon-hop': {
    takes: ['miles', 'cruising'],
    time: (vessel, { miles, cruising = true }, ctx) => hop(vessel, cruising ? 'moon' : 'slowMoon', miles, ctx),
  },
  teleport: { takes: [], time: (vessel, _leg, ctx) => ({ minutes: switchTo(vessel, 'teleport', ctx) }) },
};

export const travel = calculation({
  summary: 'How long a journey takes on water, in air and through space.',
  input: travelInput(SkyshipsShip, SkyshipsLeg),
  answer: travelAnswer(LegTime),
  examples: [
    { ship: ARMED_CARAVEL, legs: [{ kind: 'takeoff' }, { kind: 'planet-hop' }, { kind: 'landing' }] },
    { ship: BARE_CARAVEL, legs: [{ kind: 'air', miles: 100 }, { kind: 'teleport' }] },
  ],
  run({ ship, legs }, ctx: Ctx) {
    const vessel = vesselAt('ship', ship, ctx);
    if (vessel.design.body.monster)
      throw notAllowed('Skyship Speed', 'Journeys are timed for ships. Give a hull.', '/ship');
    traceSpeed(vessel, ctx);
    return journey(legs, (leg) => {
      const rule = LEGS[leg.kind];
      refuseOtherFields(leg, rule.takes);
      const { minutes, miles, speedMph } = rule.time(vessel, leg, ctx);
      return { kind: leg.kind, minutes: tidy(minutes), elapsedDays: elapsedDays(minutes), miles, speedMph };
    });
  },
});
