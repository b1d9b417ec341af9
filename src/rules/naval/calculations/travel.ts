import { calculation } from '../../core/calculations/calculation';
import { journey } from '../../core/calculations/journey';
import { elapsedDays, Leg, LegTime, milesOf, travelAnswer, travelInput } from '../../core/calculations/travel';
import { tidy } from '../../core/numbers';
import { extended } from '../../core/objects';
import { notAllowed } from '../../core/problem';
import { Choice, Nested } from '../../core/shapes/fields';
import { pick } from '../../core/shapes/shape';
import { plus, shown } from '../../core/words';
import { playOut } from '../combat/harm/fire';
import type { NavalContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { BY, type Means, MEANS } from '../data/terms';
import { refuseCreature } from '../ship/creature';
import { changedBy } from '../ship/parts';
import { NavalCondition, NavalSpec } from '../ship/ship.shapes';
import { conditionAfter, lacksMeans, meansOf, type NavalShipState, shipAt } from '../ship/state';
import { isHampered, isSinking, whyUncontrolled } from '../ship/stats';
import { MERCHANTMAN } from './examples';

const LEAST_HEADWAY_MPH = 0.001;

const ROWING_HOURS = 10;
const SAILING_HOURS = 24;

class WaterLeg extends pick(Leg, 'miles', 'hoursPerDay', 'currentMph') {
  @Choice('How the ship travels.', 'LegKind', ['water'], { required: true }) kind!: 'water';
  @Choice("The means in use. Left out, those of the hull's usual day.", 'Propulsion', MEANS, { list: 3, minItems: 1 })
  propulsion?: Means[];
}

class NavalTravel extends travelAnswer(LegTime) {
  @Nested("The ship's condition afterwards, where a fire had to be fought first.", NavalCondition)
  condition?: NavalCondition;
}

const ownMeans = ({ design: { hull } }: NavalShipState): number =>
  hull.sailSquares === 0 || (hull.oars > 0 && hull.hoursPerDay <= ROWING_HOURS) ? BY.muscle : BY.wind;

/** Those that the ship is said to use, or else the hull's own, or else whatever still works. */
function usualMeans(ship: NavalShipState): number {
  const said = ship.design.spec.condition?.propulsion;
  const choices = [said ? ship.means : ownMeans(ship), BY.wind, BY.muscle];
  return choices.find((means) => !lacksMeans(ship, means) && !whyUncontrolled(ship, means)) ?? BY.current;
}

/** Each full set of rowers among the hands gives one spell at the oars. A boat's pilot is one rower. */
function rowingHours({ design: { hull }, crew }: NavalShipState): number {
  const reliefs = Math.floor(Math.max(0, crew - hull.crewMin) / Math.max(1, hull.rowers || hull.crewMin));
  const spell = hull.sailSquares === 0 ? Math.max(ROWING_HOURS, tidy(hull.hoursPerDay)) : ROWING_HOURS;
  return spell * (1 + reliefs);
}

function hoursOf(ship: NavalShipState, means: number, { hoursPerDay }: WaterLeg, ctx: NavalContext): number {
  const rowed = (means & BY.muscle) !== 0;
  if (hoursPerDay !== undefined) {
    // Where sails are set too, they carry on while the rowers rest.
    const most = rowed && !(means & BY.wind) ? rowingHours(ship) : SAILING_HOURS;
    if (hoursPerDay <= most) return hoursPerDay;
    ctx.warnings.add(
      `The rowers aboard can keep on for ${shown(most)} hours a day, so the day is that long. A longer one needs a relief for every rower.`,
    );
    return most;
  }
  const byMeans = rowed ? ROWING_HOURS : SAILING_HOURS;
  const hours = means === ownMeans(ship) ? tidy(ship.design.hull.hoursPerDay) : byMeans;
  ctx.trace?.add('travel', `No hoursPerDay is given, so the day is ${shown(hours)} hours.`);
  return hours;
}

function timeOf(ship: NavalShipState, leg: WaterLeg, ctx: NavalContext): LegTime {
  const miles = milesOf(leg);
  const { currentMph = 0 } = leg;
  const means = leg.propulsion ? meansOf(leg.propulsion) : usualMeans(ship);
  const lack = lacksMeans(ship, means);
  if (lack) throw notAllowed('travel', `${lack} Name other means.`, '/propulsion');
  const adrift = whyUncontrolled(ship, means === BY.current ? ownMeans(ship) : means);
  if (adrift && (means !== BY.current || currentMph <= 0))
    throw notAllowed(HEADINGS.crew, `The ship cannot be piloted, as ${adrift}. Only a current can carry it.`, '');
  if (adrift) ctx.warnings.add(`The ship drifts with the current, as ${adrift}.`);

  const { hull, refits } = ship.design;
  const fitted = means === BY.current ? 0 : changedBy(hull.mph, refits, 'travelPercent');
  const hampered = isHampered(ship, means);
  const speedMph = tidy((hampered ? fitted / 2 : fitted) + currentMph);
  if (speedMph < LEAST_HEADWAY_MPH)
    throw notAllowed('travel', 'The ship makes no headway. It needs oars, sails or a kinder current.', '/currentMph');
  const minutes = tidy((miles / speedMph) * 60);
  ctx.trace?.add(
    'travel',
    `A ${hull.name} of ${hull.mph} mph makes ${fitted} as fitted and driven${hampered ? ' ÷ 2 (broken)' : ''}${plus(currentMph)} (current) = ${speedMph} mph, so ${shown(miles)} miles take ${shown(minutes)} minutes.`,
  );
  return { kind: 'water', miles, speedMph, minutes, elapsedDays: elapsedDays(minutes, hoursOf(ship, means, leg, ctx)) };
}

export const travel = calculation({
  summary: 'How long a voyage takes.',
  input: travelInput(NavalSpec, WaterLeg),
  answer: NavalTravel,
  examples: [
    {
      ship: MERCHANTMAN,
      legs: [
        { kind: 'water', miles: 120 },
        { kind: 'water', miles: 30, currentMph: -0.5 },
      ],
    },
  ],
  run(input, ctx: NavalContext) {
    refuseCreature(input.ship, 'voyage');
    const ship = shipAt('ship', input.ship, ctx);
    const burned = !isSinking(ship) && playOut(ship, ctx);
    if (isSinking(ship))
      throw notAllowed(
        'sinking-clock',
        'A ship at 0 hit points cannot move. Mend it by magic first.',
        '/ship/condition/hp',
      );
    const sailed = journey(input.legs, (leg) => timeOf(ship, leg, ctx), { ctx });
    return extended(sailed, { condition: burned ? conditionAfter(ship) : undefined });
  },
});
