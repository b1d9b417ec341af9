import { elapsedDays, milesOf, refuseOtherFields } from '../../../core/calculations/travel';
import { ROUNDING_SLACK } from '../../../core/log/carry';
import { quietly } from '../../../core/quietly';
import { tidy } from '../../../core/numbers';
import { invalidRequest, notAllowed, oneOf } from '../../../core/problem';
import { counted, shown } from '../../../core/words';
import { FEET_PER_MILE, MINUTES_PER_DAY, ROUNDS_PER_MINUTE } from '../../../core/units';
import type { ConcordanceContext } from '../../data/catalog';
import { CRUISE_MILES_PER_DAY, GRAVITY_WELL_MINUTES, HEX_FT, PLANET_CLASSES, type Setting } from '../../data/flight';
import type { Drive } from '../../ship/drive';
import { roundsToRecovery } from '../../ship/recovery';
import type { ConcordanceShipState } from '../../ship/state';
import { driveInUse, runHelm, shipRating } from '../../ship/stats';
import { minutesFor, unaskedRating } from './helm-run';
import type { Hop, Onward } from './hop';
import { orbitCruise } from './orbits';
import { portalSearchDays } from '../portal';
import { ConcordanceLeg, ConcordanceLegTime } from './travel.shapes';
import { weatherFactors } from './weather';

const CRUISE_MPH = CRUISE_MILES_PER_DAY / 24;

interface Stretch {
  ship: ConcordanceShipState;
  drive: Drive;
  leg: ConcordanceLeg;
  later: readonly ConcordanceLeg[];
  hop: Hop;
}
type Timed = Omit<ConcordanceLegTime, 'kind' | 'elapsedDays'>;

function planetClassOf({ kind, planetClass }: ConcordanceLeg) {
  if (planetClass === undefined)
    throw invalidRequest(`A leg of kind ${kind} needs planetClass, from A to J.`, '/planetClass');
  return oneOf('planet class', planetClass, PLANET_CLASSES, '/planetClass');
}

function wellMinutes(leg: ConcordanceLeg, ctx: ConcordanceContext): number {
  const size = planetClassOf(leg);
  const { time } = weatherFactors(leg.weather);
  const minutes = GRAVITY_WELL_MINUTES[size] * time;
  ctx.trace?.add(
    'Gravity Well Escape Time',
    `A class ${size} well takes ${GRAVITY_WELL_MINUTES[size]} minutes × ${time} for the weather = ${minutes}.`,
  );
  return minutes;
}

function takeoff({ ship, drive, leg }: Stretch, ctx: ConcordanceContext): Timed {
  const { liftsFromClass, name, source } = drive.entry;
  if (liftsFromClass && planetClassOf(leg) > liftsFromClass.toUpperCase()) {
    throw notAllowed(
      source,
      `A ${name} lifts only from a body of class ${liftsFromClass}. Use a magical helm.`,
      '/planetClass',
    );
  }
  if (ship.design.hull.landingSurface === 'none' && !leg.berth)
    ctx.warnings.add(`${ship.name} is not built to rest on a planet, so its takeoff is not safe.`);
  const minutes = wellMinutes(leg, ctx);
  const warmUpMinutes = ctx.dice.sum(1, 10, 'warm-up');
  ctx.trace?.add('Taking Off and Landing', `The helm first warms up for 1d10 = ${counted(warmUpMinutes, 'minute')}.`);
  return { minutes: minutes + warmUpMinutes, warmUpMinutes };
}

const landing = ({ leg }: Stretch, ctx: ConcordanceContext): Timed => ({ minutes: wellMinutes(leg, ctx) });

const untilRecovered = ({ condition }: ConcordanceShipState): string =>
  roundsToRecovery(condition) < Infinity ? ' until the ship recovers' : '';

const underRating =
  (setting: Setting, rule: string) =>
  ({ ship, leg }: Stretch, ctx: ConcordanceContext): Timed => {
    const miles = milesOf(leg);
    const { speed } = weatherFactors(leg.weather);
    if (speed === 0)
      throw notAllowed('weather', 'This weather leaves the ship no speed. Wait for it to ease.', '/weather');
    const mphOf = (now: ConcordanceShipState) =>
      Math.min(
        (shipRating(now) * HEX_FT[setting] * ROUNDS_PER_MINUTE * 60 * speed) / FEET_PER_MILE,
        driveInUse(now)?.entry.topSpeedMph ?? Infinity,
      );
    const rating = shipRating(ship);
    const speedMph = mphOf(ship);
    const minutes = tidy(minutesFor(ship, miles, leg.shipRating, mphOf));
    ctx.trace?.add(
      rule,
      `SR ${rating} × ${HEX_FT[setting]} feet a round × ${speed} for the weather is ${shown(speedMph)} mph${untilRecovered(ship)}, so ${shown(miles)} miles take ${shown(minutes)} minutes.`,
    );
    return { minutes, miles, speedMph: tidy(speedMph) };
  };

/** The minutes of a leg's well, if it is of this kind. A bad class is refused in that leg's own turn. */
export function wellOf(leg: ConcordanceLeg | undefined, kind: string): number | undefined {
  if (leg?.kind !== kind) return undefined;
  const given = leg.planetClass?.trim().toUpperCase();
  const size = PLANET_CLASSES.find((one) => one === given);
  return size && GRAVITY_WELL_MINUTES[size];
}

function cruise(leg: ConcordanceLeg, ctx: ConcordanceContext): { miles: number; minutes: number } {
  const { orbitMiles, orbitMethod } = leg;
  const [from, to] = orbitMiles ?? [];
  if (from === undefined || to === undefined) {
    if (orbitMethod) throw invalidRequest('orbitMethod needs orbitMiles.', '/orbitMiles');
    const miles = milesOf(leg);
    const minutes = tidy((miles / CRUISE_MILES_PER_DAY) * MINUTES_PER_DAY);
    ctx.trace?.add(
      'cruise-speed',
      `At 100 million miles a day, whatever the SR, ${shown(miles)} miles take ${shown(minutes)} minutes.`,
    );
    return { miles, minutes };
  }
  if (leg.miles !== undefined) throw invalidRequest('Give miles or orbitMiles, not both.', '/orbitMiles');
  return orbitCruise(from, to, orbitMethod ?? 'average', ctx);
}

/** Whether the leg goes on with the cruise since a takeoff. A ship at a crystal shell has left its planet far behind. */
export const isPlainCruise = ({ kind, shellCrossings }: ConcordanceLeg): boolean => kind === 'space' && !shellCrossings;

/** A bad distance is refused in that leg's own turn. */
function onwardOf(later: readonly ConcordanceLeg[], ctx: ConcordanceContext): Onward {
  let minutes = 0;
  for (const leg of later) {
    if (!isPlainCruise(leg)) return { minutes, well: wellOf(leg, 'landing') };
    const { miles = 0, orbitMiles, orbitMethod } = leg;
    minutes += cruise(
      orbitMiles ? { kind: 'space', orbitMiles, orbitMethod } : { kind: 'space', miles },
      quietly(ctx),
    ).minutes;
  }
  return { minutes, well: ctx.log && 'unknown' };
}

function space({ ship, drive, leg, later, hop }: Stretch, ctx: ConcordanceContext): Timed {
  const { topSpeedMph } = drive.entry;
  const { miles, minutes } = cruise(leg, topSpeedMph ? quietly(ctx) : ctx);
  if (topSpeedMph) {
    const slowly = tidy(minutesFor(ship, miles, 1, (now) => driveInUse(now)?.entry.topSpeedMph ?? CRUISE_MPH));
    ctx.trace?.add(
      'nonmagical-speed',
      `This engine cannot cruise: ${shown(miles)} miles at ${topSpeedMph} mph${untilRecovered(ship)} take ${shown(slowly / 60)} hours.`,
    );
    return { miles, minutes: slowly, speedMph: topSpeedMph };
  }
  const flown = isPlainCruise(leg) ? hop.cruise(minutes, onwardOf(later, ctx)) : minutes;
  return { miles, minutes: flown, speedMph: flown < minutes * (1 - ROUNDING_SLACK) ? undefined : CRUISE_MPH };
}

function flow(_stretch: Stretch, ctx: ConcordanceContext): Timed {
  const days = ctx.dice.sum(10, 10, 'days in the Flow');
  ctx.trace?.add('Movement in the Flow', `The next sphere is 10d10 = ${days} days away.`);
  return { minutes: days * MINUTES_PER_DAY };
}

interface LegRule {
  takes: (keyof ConcordanceLeg)[];
  time(stretch: Stretch, ctx: ConcordanceContext): Timed;
  /** Whether its speed depends on the Ship's Rating. */
  rated?: boolean;
}

const LONG_HAUL = ['hoursPerDay', 'shipRating', 'shellCrossings', 'createPortal'] as const;

const LEGS: Record<ConcordanceLeg['kind'], LegRule> = {
  takeoff: { takes: ['planetClass', 'weather', 'berth', 'shipRating'], time: takeoff },
  landing: { takes: ['planetClass', 'weather', 'surface', 'berth', 'shipRating'], time: landing },
  air: { takes: ['miles', 'weather', 'hoursPerDay', 'shipRating'], time: underRating('air', 'air-speed'), rated: true },
  tactical: { takes: ['miles', 'hoursPerDay', 'shipRating'], time: underRating('space', "Ship's Rating"), rated: true },
  space: { takes: ['miles', 'orbitMiles', 'orbitMethod', ...LONG_HAUL], time: space },
  flow: { takes: [...LONG_HAUL], time: flow },
};

/** Only speed that depends on it is worth a boost. */
export const ratingAsked = ({ kind, shipRating }: ConcordanceLeg): number | undefined =>
  shipRating ?? (LEGS[kind].rated ? undefined : 1);

export function timeLeg(
  ship: ConcordanceShipState,
  leg: ConcordanceLeg,
  later: readonly ConcordanceLeg[],
  hop: Hop,
  ctx: ConcordanceContext,
): ConcordanceLegTime {
  const { takes, time } = LEGS[leg.kind];
  refuseOtherFields(leg, takes);
  const running = driveInUse(ship);
  const spared = running && unaskedRating(ship, running);
  const drive = runHelm(ship, ratingAsked(leg) ?? spared, leg.shipRating ? '/shipRating' : '', ctx);
  const timed = time({ ship, drive, leg, later, hop }, ctx);
  if (!isPlainCruise(leg) || drive.entry.topSpeedMph) timed.minutes += hop.balance(wellOf(leg, 'landing'));
  for (let shells = leg.shellCrossings ?? 0; shells > 0; shells--) {
    timed.minutes += portalSearchDays(ship, leg.createPortal ?? false, ctx) * MINUTES_PER_DAY;
  }
  return Object.assign({ kind: leg.kind }, timed, { elapsedDays: elapsedDays(timed.minutes, leg.hoursPerDay) });
}
