import { withShip } from '../../core/calculations/sheet.shapes';
import { Leg, LegTime, Stop } from '../../core/calculations/travel';
import { Course } from '../../core/log/course.shapes';
import { LAST_DAY, MOST_GP } from '../../core/log/ledger';
import { legKindsOf, legShapeOf } from '../../core/log/sailing';
import type { Ruleset } from '../../core/ruleset';
import { Choice, Decimal, Gold, Id, Nested } from '../../core/shapes/fields';
import { combine, defineShape, type Field, fieldsOf, type Shape, shapeAt } from '../../core/shapes/shape';
import type { ShipSpec } from '../../core/ship/ship.shapes';
import { MOST_PLACES, Place } from '../places/place.shapes';

const MOST_WAITING_DAYS = 3650;

const SURFACE_KINDS = ['air', 'water'] as const;
export type SurfaceKind = (typeof SURFACE_KINDS)[number];

/** A leg with the fields that some books add. */
export type RouteLeg = Leg & { berth?: boolean; shellCrossings?: number; createPortal?: boolean };

/** The fields of a leg that a route passes on, and the kinds of leg that take each. */
export const LEG_CHOICES = {
  hoursPerDay: ['water', 'air', 'space', 'flow'],
  shifts: ['air', 'space'],
  cruising: ['space'],
  createPortal: ['flow'],
} as const;

/** How a ship is to be sailed. */
export type Handling = Pick<RouteLeg, keyof typeof LEG_CHOICES> & { by?: SurfaceKind };

export const surfaceKindsOf = (ruleset: Ruleset): SurfaceKind[] =>
  SURFACE_KINDS.filter((kind) => legKindsOf(ruleset).includes(kind));

export function handlingFields(ruleset: Ruleset): Field[] {
  class Surface {
    @Choice('How to cross a world. Left out, by air if the ship can.', 'SurfaceKind', surfaceKindsOf(ruleset))
    by?: SurfaceKind;
  }
  const ofLegs = fieldsOf(legShapeOf(ruleset) ?? Leg).filter(({ name }) => name in LEG_CHOICES);
  return [...fieldsOf(Surface), ...ofLegs];
}

class Passage {
  @Nested("The world. With `campaignId`, the campaign's places.", Place, { list: MOST_PLACES }) places?: Place[];
  @Id('The place to leave, by id or name. Left out, wherever the record of `ship.shipId` is.') from?: string;
  @Id('The place to reach.', { required: true }) to!: string;
  @Decimal("The day to leave on. Left out, the ship record's or the campaign's, or else 0.", { max: LAST_DAY })
  day?: number;
  @Decimal('Waits up to so many whole days, to make the journey itself shortest.', { max: MOST_WAITING_DAYS })
  departWithinDays?: number;
  @Gold("The purse, for a warning before it runs out. Left out, the ship record's.", { min: -MOST_GP })
  balanceGp?: number;
}

export type RouteInput = Passage & Handling & { ship: ShipSpec };

export const routeInput = (ruleset: Ruleset): Shape<RouteInput> =>
  combine(combine(withShip(ruleset.ship), Passage), defineShape<Handling>(handlingFields(ruleset)));

export function routeAnswer(ruleset: Ruleset) {
  const leg = (legShapeOf(ruleset) ?? Leg) as Shape<Leg>;
  const time = (shapeAt(ruleset.calculations.travel?.answer, 'legs') ?? LegTime) as Shape<LegTime>;
  class Route {
    @Nested('The legs, ready for `travel`.', leg, { required: true, list: true }) legs!: Leg[];
    @Nested('The time of each, as far as the ship gets.', time, { required: true, list: true }) times!: LegTime[];
    @Decimal('Time under way.', { required: true }) totalMinutes!: number;
    @Decimal('Time from departure to arrival, rests included.', { required: true }) elapsedDays!: number;
    @Decimal('The day on which the ship leaves.', { required: true }) departureDay!: number;
    @Decimal('The day on which it arrives. Left out if it is `stopped`.') arrivalDay?: number;
    @Gold('Wages and stores for the journey, and none for any wait before it.', { required: true }) costGp!: number;
    @Gold('The part that is wages.') wagesGp?: number;
    @Gold('The part that is stores.') suppliesGp?: number;
    @Nested("Present when the ship's means end before the journey does.", Stop) stopped?: Stop;
    @Nested('The way, ready for a chart.', Course, { required: true }) course!: Course;
  }
  return Route;
}
