import { calculation } from '../../core/calculations/calculation';
import { journey } from '../../core/calculations/journey';
import { elapsedDays, milesOf, refuseOtherFields, travelAnswer, travelInput } from '../../core/calculations/travel';
import { tidy } from '../../core/numbers';
import { invalidRequest, notAllowed, oneOf } from '../../core/problem';
import { counted, shown } from '../../core/words';
import { FEET_PER_MILE, MINUTES_PER_DAY, ROUNDS_PER_MINUTE } from '../../core/units';
import type { ConcordanceContext } from '../data/catalog';
import { CRUISE_MILES_PER_DAY, GRAVITY_WELL_MINUTES, HEX_FT, PLANET_CLASSES, type Setting } from '../data/flight';
import { crashDamage } from '../combat/harm/crash';
import { type ConcordanceShipState, shipAt } from '../ship/build';
import { type Drive, fuelOver } from '../ship/drive';
import { ConcordanceSpec } from '../ship/ship.shapes';
import { runHelm, shipRating } from '../ship/stats';
import { orbitCruise } from './orbits';
import { portalSearchDays } from './portal';
import { ConcordanceLeg, ConcordanceLegTime } from './travel.shapes';
import { weatherFactors } from './weather';

const CRUISE_MPH = tidy(CRUISE_MILES_PER_DAY / 24);

interface Stretch {
  ship: ConcordanceShipState;
  drive: Drive;
  leg: ConcordanceLeg;
  before: ConcordanceLeg | undefined;
  after: ConcordanceLeg | undefined;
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
  if (ship.design.hull.landingSurface === 'none')
    ctx.warnings.add(`${ship.name} is not built to rest on a planet, so its takeoff is not safe.`);
  const minutes = wellMinutes(leg, ctx);
  const warmUpMinutes = ctx.dice.sum(1, 10, 'warm-up');
  ctx.trace?.add('Taking Off and Landing', `The helm first warms up for 1d10 = ${counted(warmUpMinutes, 'minute')}.`);
  return { minutes: minutes + warmUpMinutes, warmUpMinutes };
}

function landsSafely(
  { design, condition }: ConcordanceShipState,
  { surface }: ConcordanceLeg,
  ctx: ConcordanceContext,
): boolean {
  const suited = design.hull.landingSurface;
  if (suited === 'none') return false;
  if (surface === undefined || suited === 'land-and-water') return true;
  if (suited !== 'land-or-water') return suited === surface;
  condition.landsOn ??= ctx.dice.sum(1, 2, 'landing surface') === 1 ? 'land' : 'water';
  ctx.trace?.add('landing', `This hull suits ${condition.landsOn}.`);
  return condition.landsOn === surface;
}

function landing({ ship, leg }: Stretch, ctx: ConcordanceContext): Timed {
  const minutes = wellMinutes(leg, ctx);
  if (landsSafely(ship, leg, ctx)) return { minutes, landsOn: ship.condition.landsOn };
  const damage = crashDamage(ship);
  ctx.warnings.add(`${ship.name} cannot land there, and crashes. Apply it with the crash calculation.`);
  ctx.trace?.add('landing', `${ship.name} crashes with no check, for half its hit points: ${damage}.`);
  return { minutes, crashDamage: damage, landsOn: ship.condition.landsOn };
}

const underRating =
  (setting: Setting, rule: string) =>
  ({ ship, drive, leg }: Stretch, ctx: ConcordanceContext): Timed => {
    const miles = milesOf(leg);
    const { speed } = weatherFactors(leg.weather);
    if (speed === 0)
      throw notAllowed('weather', 'This weather leaves the ship no speed. Wait for it to ease.', '/weather');
    const rating = shipRating(ship);
    const ratedMph = (rating * HEX_FT[setting] * ROUNDS_PER_MINUTE * 60 * speed) / FEET_PER_MILE;
    const speedMph = Math.min(ratedMph, drive.entry.topSpeedMph ?? Infinity);
    const minutes = tidy((miles / speedMph) * 60);
    ctx.trace?.add(
      rule,
      `SR ${rating} × ${HEX_FT[setting]} feet a round × ${speed} for the weather is ${shown(speedMph)} mph, so ${miles} miles take ${shown(minutes)} minutes.`,
    );
    return { minutes, miles, speedMph: tidy(speedMph) };
  };

/** The minutes of a neighbouring leg's well, if it is of this kind. A bad class is refused in that leg's own turn. */
function wellOf(leg: ConcordanceLeg | undefined, kind: string): number | undefined {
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
      `At 100 million miles a day, whatever the SR, ${miles} miles take ${shown(minutes)} minutes.`,
    );
    return { miles, minutes };
  }
  if (leg.miles !== undefined) throw invalidRequest('Give miles or orbitMiles, not both.', '/orbitMiles');
  return orbitCruise(from, to, orbitMethod ?? 'average', ctx);
}

function space({ drive, leg, before, after }: Stretch, ctx: ConcordanceContext): Timed {
  const { topSpeedMph } = drive.entry;
  const { miles, minutes } = cruise(leg, topSpeedMph ? { ...ctx, trace: undefined } : ctx);
  if (topSpeedMph) {
    ctx.trace?.add(
      'nonmagical-speed',
      `This engine cannot cruise: ${miles} miles at ${topSpeedMph} mph take ${shown(miles / topSpeedMph)} hours.`,
    );
    return { miles, minutes: tidy((miles / topSpeedMph) * 60), speedMph: topSpeedMph };
  }
  const up = wellOf(before, 'takeoff');
  const down = wellOf(after, 'landing');
  const wells = up && down ? up + down : 0;
  if (minutes < wells) {
    ctx.trace?.add(
      'close-bodies',
      `That is under the ${wells} minutes of the two gravity wells, so the cruise is dropped.`,
    );
    return { miles, minutes: 0 };
  }
  return { miles, minutes, speedMph: CRUISE_MPH };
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
  takeoff: { takes: ['planetClass', 'weather', 'shipRating'], time: takeoff },
  landing: { takes: ['planetClass', 'weather', 'surface', 'shipRating'], time: landing },
  air: { takes: ['miles', 'weather', 'hoursPerDay', 'shipRating'], time: underRating('air', 'air-speed'), rated: true },
  tactical: { takes: ['miles', 'hoursPerDay', 'shipRating'], time: underRating('space', "Ship's Rating"), rated: true },
  space: { takes: ['miles', 'orbitMiles', 'orbitMethod', ...LONG_HAUL], time: space },
  flow: { takes: [...LONG_HAUL], time: flow },
};

function timeLeg(
  ship: ConcordanceShipState,
  legs: readonly ConcordanceLeg[],
  leg: ConcordanceLeg,
  index: number,
  ctx: ConcordanceContext,
): ConcordanceLegTime {
  const { takes, time, rated } = LEGS[leg.kind];
  refuseOtherFields(leg, takes);
  const drive = runHelm(ship, leg.shipRating ?? (rated ? undefined : 1), leg.shipRating ? '/shipRating' : '', ctx);
  const timed = time({ ship, drive, leg, before: legs[index - 1], after: legs[index + 1] }, ctx);
  for (let shells = leg.shellCrossings ?? 0; shells > 0; shells--) {
    timed.minutes += portalSearchDays(ship, leg.createPortal ?? false, ctx) * MINUTES_PER_DAY;
  }
  const slotLevels = drive.fuel === 'spell-slots' ? fuelOver(drive, ship.running, timed.minutes) : undefined;
  if (slotLevels)
    ctx.trace?.add('cruise-power', `Unbroken power at SR ${ship.running} takes ${counted(slotLevels, 'slot level')}.`);
  return Object.assign({ kind: leg.kind }, timed, {
    elapsedDays: elapsedDays(timed.minutes, leg.hoursPerDay),
    slotLevels,
  });
}

export const travel = calculation({
  summary: 'How long a journey takes.',
  input: travelInput(ConcordanceSpec, ConcordanceLeg),
  answer: travelAnswer(ConcordanceLegTime),
  examples: [
    {
      ship: { hull: 'wasp' },
      legs: [
        { kind: 'takeoff', planetClass: 'E', weather: ['strong-winds'] },
        { kind: 'space', miles: 50_000_000 },
        { kind: 'landing', planetClass: 'D' },
      ],
    },
    {
      ship: { hull: 'galleon' },
      legs: [
        { kind: 'air', miles: 75 },
        { kind: 'flow', shellCrossings: 2 },
      ],
    },
  ],
  run({ ship: spec, legs }, ctx: ConcordanceContext) {
    const ship = shipAt('ship', spec, ctx);
    if (ship.condition.hp === 0)
      throw notAllowed('Breaking Up', `${ship.name} has broken up. Travel in another ship.`, '/ship/condition/hp');
    return journey(legs, (leg, index) => timeLeg(ship, legs, leg, index, ctx));
  },
});
