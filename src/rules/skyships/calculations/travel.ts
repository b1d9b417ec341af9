import { calculation } from '../../core/calculations/calculation';
import { journey, type Limit } from '../../core/calculations/journey';
import {
  elapsedDays,
  Leg,
  LegTime,
  milesOf,
  refuseOtherFields,
  travelAnswer,
  travelInput,
} from '../../core/calculations/travel';
import { bestOf, tidy } from '../../core/numbers';
import { extended } from '../../core/objects';
import { notAllowed } from '../../core/problem';
import { insist } from '../../core/refusal';
import { Choice, Flag, Nested } from '../../core/shapes/fields';
import { pick } from '../../core/shapes/shape';
import { FEET_PER_MILE, MINUTES_PER_DAY, ROUNDS_PER_MINUTE } from '../../core/units';
import { counted, shown } from '../../core/words';
import { isOnFire } from '../combat/harm/fire';
import { settle } from '../combat/harm/settling';
import type { SkyshipsContext } from '../ship/context';
import { CLEARANCE_FT, isPowered, modeMph, ownMph, type SpeedMode, traceSpeed } from '../ship/handling';
import { type Drive, modeChangeRounds, refuseDrive } from '../ship/modes';
import { SkyshipsCondition, SkyshipsSpec } from '../ship/ship.shapes';
import { conditionOf, crewState, shipIn, type SkyshipsShipState } from '../ship/state';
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

const engage = (ship: SkyshipsShipState, drive: Drive, ctx: SkyshipsContext): void =>
  insist(refuseDrive(ship, drive, ctx), 'kind');

function atSpeed(ship: SkyshipsShipState, drive: SpeedMode | 'cruising', miles: number, ctx: SkyshipsContext): Timing {
  engage(ship, drive, ctx);
  const helmMph = drive === 'cruising' ? CRUISING_MPH : modeMph(ship, drive);
  const speedMph = isPowered(ship) ? helmMph : ownMph(ship);
  const minutes = (miles * 60) / speedMph;
  ctx.trace?.add(
    'Skyship Speed',
    `${counted(miles, 'mile')} at ${drive} speed, ${shown(speedMph)} mph, take ${counted(minutes, 'minute')}.`,
  );
  return { minutes, miles: tidy(miles), speedMph: tidy(speedMph) };
}

function switchTo(ship: SkyshipsShipState, drive: Drive, ctx: SkyshipsContext): number {
  engage(ship, drive, ctx);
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

function hop(
  ship: SkyshipsShipState,
  kind: keyof typeof ROLLED_HOPS,
  miles: number | undefined,
  ctx: SkyshipsContext,
): Timing {
  const { drive, sides, bonus, unit } = ROLLED_HOPS[kind];
  if (miles !== undefined) return atSpeed(ship, drive, miles, ctx);
  engage(ship, drive, ctx);
  const time = ctx.dice.sum(1, sides, `${unit}s of the trip`) + bonus;
  ctx.trace?.add('trip-time', `At ${drive} speed the trip takes 1d${sides}+${bonus} = ${counted(time, unit)}.`);
  return { minutes: unit === 'day' ? time * MINUTES_PER_DAY : time };
}

interface LegRule {
  takes: readonly (keyof SkyshipsLeg)[];
  time(ship: SkyshipsShipState, leg: SkyshipsLeg, ctx: SkyshipsContext): Timing;
}

const inMode = (mode: SpeedMode): LegRule => ({
  takes: ['miles'],
  time: (ship, leg, ctx) => atSpeed(ship, mode, milesOf(leg), ctx),
});

const throughAir = (ship: SkyshipsShipState, ctx: SkyshipsContext): Timing =>
  atSpeed(ship, 'air', CLEARANCE_FT / FEET_PER_MILE, ctx);

const LEGS: Record<SkyshipsLeg['kind'], LegRule> = {
  water: inMode('water'),
  air: inMode('air'),
  tactical: inMode('tactical'),
  space: {
    takes: ['miles', 'cruising'],
    time: (ship, leg, ctx) => atSpeed(ship, leg.cruising === false ? 'tactical' : 'cruising', milesOf(leg), ctx),
  },
  takeoff: {
    takes: [],
    time(ship, _leg, ctx) {
      const liftOff = switchTo(ship, 'air', ctx);
      const climb = throughAir(ship, ctx);
      return { ...climb, minutes: liftOff + climb.minutes + switchTo(ship, 'tactical', ctx) };
    },
  },
  landing: { takes: [], time: (ship, _leg, ctx) => throughAir(ship, ctx) },
  'planet-hop': { takes: ['miles'], time: (ship, { miles }, ctx) => hop(ship, 'planet', miles, ctx) },
  'moon-hop': {
    takes: ['miles', 'cruising'],
    time: (ship, { miles, cruising = true }, ctx) => hop(ship, cruising ? 'moon' : 'slowMoon', miles, ctx),
  },
  teleport: { takes: [], time: (ship, _leg, ctx) => ({ minutes: switchTo(ship, 'teleport', ctx) }) },
};

function timeLeg(ship: SkyshipsShipState, leg: SkyshipsLeg, ctx: SkyshipsContext): LegTime {
  const rule = LEGS[leg.kind];
  refuseOtherFields(leg, rule.takes);
  const { minutes, miles, speedMph } = rule.time(ship, leg, ctx);
  return { kind: leg.kind, minutes: tidy(minutes), elapsedDays: elapsedDays(minutes), miles, speedMph };
}

class TravelInput extends travelInput(SkyshipsSpec, SkyshipsLeg) {
  @Flag('Whether the lower sails are left set on the water, which destroys them.') keepSailsSet?: boolean;
}

class TravelAnswer extends travelAnswer(LegTime) {
  @Nested("The ship's condition, if a fire or a landing has changed it.", SkyshipsCondition)
  condition?: SkyshipsCondition;
}

/** Whether the lower sails are still set as the ship meets the water, for want of an order or of hands. */
function losesSails(ship: SkyshipsShipState, kind: LegTime['kind'], keepSailsSet: boolean): boolean {
  const { design, state } = ship;
  if (design.deployedMph === 0 || state.lowerSailsStowed || state.lowerSailsLost) return false;
  if (kind !== 'landing' && kind !== 'water') return false;
  return keepSailsSet || (kind === 'landing' && crewState(ship) === 'undercrewed');
}

const UNSEAWORTHY: Limit = { rule: 'zero-hull', reason: 'it has no hull points, and no helm to bear it up' };

const PILOTLESS: Limit = {
  rule: 'after-the-battle',
  reason: 'its pilot is dead, and no spellcaster aboard can take the helm',
};

/** Gives a dead pilot's place to the living spellcaster of the highest level. With none, the helm is inactive. */
function relievePilot({ design: { people }, state, vitals }: SkyshipsShipState, ctx: SkyshipsContext): void {
  if (!vitals[state.pilot]?.dead) return;
  const casters = people.filter(({ spellcaster }, index) => spellcaster && !vitals[index]?.dead);
  const relief = bestOf(casters, ({ level }) => level);
  if (relief) state.pilot = people.indexOf(relief);
  else state.poweredDown = true;
  ctx.warnings.add(`The pilot is dead, so ${relief ? `${relief.name} takes the helm` : 'the ship can only sail'}.`);
}

function limitOn(ship: SkyshipsShipState, { kind }: SkyshipsLeg): Limit | undefined {
  if (kind === 'water') return ship.state.hp === 0 && !isPowered(ship) ? UNSEAWORTHY : undefined;
  return ship.vitals[ship.state.pilot]?.dead ? PILOTLESS : undefined;
}

export const travel = calculation({
  summary: 'How long a journey takes on water, in air and through space.',
  input: TravelInput,
  answer: TravelAnswer,
  examples: [
    { ship: ARMED_CARAVEL, legs: [{ kind: 'takeoff' }, { kind: 'planet-hop' }, { kind: 'landing' }] },
    { ship: BARE_CARAVEL, legs: [{ kind: 'air', miles: 100 }, { kind: 'teleport' }] },
  ],
  run({ ship: spec, legs, keepSailsSet = false }, ctx: SkyshipsContext) {
    const ship = shipIn('ship', spec, ctx);
    if (ship.design.body.monster)
      throw notAllowed('Skyship Speed', 'Journeys are timed for ships. Give a hull.', '/ship');
    let isChanged = isOnFire(ship);

    if (isChanged) settle(ship, ctx);
    const { poweredDown } = ship.state;
    relievePilot(ship, ctx);
    traceSpeed(ship, ctx);
    const times = journey(legs, (leg) => timeLeg(ship, leg, ctx), {
      ctx,
      limits: (leg) => [limitOn(ship, leg)],
      sailed({ kind, unfinished }) {
        if (kind === 'landing' && unfinished) return;
        if (losesSails(ship, kind, keepSailsSet)) {
          ship.state.lowerSailsLost = isChanged = true;
          ctx.warnings.add('The lower sails are still set as the ship meets the water, and are destroyed.');
        }
      },
    });
    // The want of a pilot is no damage to the helm, so it stays out of the condition.
    ship.state.poweredDown = poweredDown;
    return extended(times, { condition: isChanged ? conditionOf(ship) : undefined });
  },
});
