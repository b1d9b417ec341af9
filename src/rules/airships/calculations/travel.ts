import { calculation } from '../../core/calculations/calculation';
import { journey } from '../../core/calculations/journey';
import {
  elapsedDays,
  Leg,
  LegTime,
  milesOf,
  refuseOtherFields,
  travelAnswer,
  travelInput,
} from '../../core/calculations/travel';
import { tidy } from '../../core/numbers';
import { notAllowed } from '../../core/problem';
import { Choice } from '../../core/shapes/fields';
import { pick } from '../../core/shapes/shape';
import { FEET_PER_MILE } from '../../core/units';
import { shown } from '../../core/words';
import type { AirshipsContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import type { AirshipsDesign } from '../ship/build';
import { BATTERY } from '../ship/examples';
import { whyHelpless } from '../ship/piloting';
import { AirshipsSpec } from '../ship/ship.shapes';
import { cruiseSpeedMph, hoursUnderWay, TACTICAL_SPEED_FT } from '../ship/speed';
import { shipAt } from '../ship/state';
import { isDowned } from '../ship/status';

const KINDS = ['water', 'air', 'tactical'] as const;
const ROUNDS_PER_HOUR = 600;

class AirshipLeg extends pick(Leg, 'miles', 'hoursPerDay', 'submerged') {
  @Choice('How the ship travels.', 'LegKind', KINDS, { required: true }) kind!: (typeof KINDS)[number];
}

function speedOn(leg: AirshipLeg, design: AirshipsDesign, ctx: AirshipsContext): number {
  if (leg.kind !== 'water') refuseOtherFields(leg, ['miles', 'hoursPerDay']);
  if (leg.kind === 'tactical') {
    ctx.trace?.add(
      HEADINGS.movement,
      `Tactical speed is ${TACTICAL_SPEED_FT} ft a round, and an hour is ${ROUNDS_PER_HOUR} rounds.`,
    );
    return (TACTICAL_SPEED_FT * ROUNDS_PER_HOUR) / FEET_PER_MILE;
  }
  if (!leg.submerged) return cruiseSpeedMph(design, leg.kind === 'water', ctx);
  const { name, submergedSpeedMph } = design.helm.entry;
  if (submergedSpeedMph === undefined)
    throw notAllowed(HEADINGS.power, `${name} cannot submerge. A water helm can.`, '/submerged');
  ctx.trace?.add('travel-day', `${name} makes ${submergedSpeedMph} mph under water.`);
  return submergedSpeedMph;
}

function timeOf(leg: AirshipLeg, design: AirshipsDesign, ctx: AirshipsContext): LegTime {
  const miles = milesOf(leg);
  const speedMph = speedOn(leg, design, ctx);
  if (speedMph === 0) throw notAllowed(HEADINGS.power, `${design.helm.entry.name} has no speed for this leg.`, '/kind');
  const minutes = tidy((miles / speedMph) * 60);
  const hoursPerDay = leg.hoursPerDay ?? hoursUnderWay(design);
  ctx.trace?.add(
    'travel-day',
    `${shown(miles)} miles at ${shown(speedMph)} mph take ${shown(minutes)} minutes, at ${hoursPerDay} hours a day.`,
  );
  return { kind: leg.kind, minutes, elapsedDays: elapsedDays(minutes, hoursPerDay), miles, speedMph };
}

export const travel = calculation({
  summary: 'How long a journey takes, leg by leg.',
  input: travelInput(AirshipsSpec, AirshipLeg),
  answer: travelAnswer(LegTime),
  examples: [
    {
      ship: BATTERY,
      legs: [
        { kind: 'air', miles: 400 },
        { kind: 'water', miles: 30, hoursPerDay: 8 },
      ],
    },
  ],
  run(input, ctx: AirshipsContext) {
    const ship = shipAt('ship', input.ship, ctx);
    const design = ship.design;
    if (isDowned(design, design.status, ctx))
      throw notAllowed('ten-point-limit', 'A downed ship goes nowhere.', '/ship');
    const halted = whyHelpless(ship);
    if (halted) throw notAllowed(halted.rule, `The ship cannot move while ${halted.reason}.`, '/ship');
    return journey(input.legs, (leg) => timeOf(leg, design, ctx), { ctx });
  },
});
