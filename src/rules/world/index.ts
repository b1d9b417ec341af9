import { extraCall } from '../core/book/extra-call';
import type { BookTypes, Given, TypedBook } from '../core/book/types';
import type { LogEntryRequest, Reckoning } from '../core/log/log.shapes';
import { isRecord } from '../core/objects';
import { checkShape } from '../core/validation/check';
import { ChartRequest } from './chart/chart.shapes';
import { drawChart } from './chart/draw-chart';
import { type Logbook, writeEntry } from './log/write-entry';
import { Atlas } from './places/atlas';
import type { Place } from './places/place.shapes';
import { routeCalculation } from './route/route';
import { starSystemCalculation } from './systems/star-system';

/** The way between two places: its legs, its time and its cost. */
export const route = extraCall<'route'>('route', routeCalculation);

/** Rolls a star system, or gives our own. */
export const starSystem = extraCall<'starSystem'>('star-system', starSystemCalculation);

/** A ship record has much that a chart has no use for. */
function asDrawn(ship: unknown): unknown {
  if (!isRecord(ship)) return ship;
  const { id, name, day, placeId, course } = ship;
  return Object.fromEntries(
    Object.entries({ id, name, day, placeId, course }).filter(([, value]) => value !== undefined),
  );
}

/** The places and ships on one day, as the text of an SVG picture. */
export function chart(request: Given<ChartRequest>): string {
  const hasShips = isRecord(request) && Array.isArray(request.ships);
  const { places, ...view } = checkShape(
    ChartRequest,
    hasShips ? { ...request, ships: request.ships?.map(asDrawn) } : request,
  );
  return drawChart(Atlas.checked(places), view);
}

/** A ship with its day, purse and place, as `logEntry` takes it and gives it back. */
export type ShipLog<Types extends BookTypes> = Omit<Logbook, 'ship'> & { ship: Types['ship'] };

/** Works out one entry of a ship's log, such as a voyage or a trade, and gives the record after it. */
export function logEntry<Types extends BookTypes>(
  book: Pick<TypedBook<Types>, 'untyped' | 'resume'>,
  body: NoInfer<Given<{ record: ShipLog<Types>; entry: LogEntryRequest & Record<string, unknown>; places?: Place[] }>>,
): { entry: Reckoning; record: ShipLog<Types> } {
  return writeEntry(book.untyped, body) as { entry: Reckoning; record: ShipLog<Types> };
}

export { Course } from '../core/log/course.shapes';
export { ChartRequest, ChartShip, ChartView } from './chart/chart.shapes';
export { drawChart } from './chart/draw-chart';
export { logEntryFields, placeFields } from './forms';
export { logOf } from './log/log-of';
export { Atlas } from './places/atlas';
export { MOST_PLACES, nameOf, Place } from './places/place.shapes';
export { mooredAt, whereaboutsIn } from './places/whereabouts';
export type { World, WorldScope } from './places/world';
