import { type Calculation, calculation } from '../../core/calculations/calculation';
import type { Context } from '../../core/context';
import { Carry } from '../../core/log/carry';
import { invalidRequest } from '../../core/problem';
import type { Ruleset } from '../../core/ruleset';
import type { ShipSpec } from '../../core/ship/ship.shapes';
import { counted, shown } from '../../core/words';
import { Atlas } from '../places/atlas';
import { nameOf, type Place } from '../places/place.shapes';
import type { World, WorldScope } from '../places/world';
import { forecast, warnOfDebt, warnOfIdleChoices } from './forecast';
import { Navigator, type Plan, timed } from './navigator';
import { handlingIn, originAt, originOf } from './origin';
import { routeAnswer, type RouteInput, routeInput } from './route.shapes';

const WORK_PER_PLACE = 1;

const TWO_PORTS: Place[] = [
  { id: 'saltmarket', kind: 'port', position: { xMiles: 0, yMiles: 0 } },
  { id: 'gull-rock', kind: 'port', position: { xMiles: 300, yMiles: 400 } },
];

function atlasOf({ places }: RouteInput, world: World | undefined, { budget }: Context): Atlas {
  if (!places && world) return world.atlas;
  if (!places) throw invalidRequest('A route needs places, or the campaignId of a campaign that has them.', '/places');
  budget.spend(places.length * WORK_PER_PLACE);
  return Atlas.checked(places);
}

function tracePlan({ day, legs }: Plan, firstDay: number, from: string, to: Place, { trace }: Context): void {
  if (day > firstDay)
    trace?.add('routes', `The journey is shortest after a wait of ${counted(day - firstDay, 'day')}.`);
  const listed = legs.map(({ kind, miles }) => (miles === undefined ? kind : `${kind} for ${counted(miles, 'mile')}`));
  trace?.add('routes', `From ${from} on day ${shown(day)} to ${nameOf(to)}: ${listed.join(', ') || 'it is there'}.`);
}

export function routeCalculation(ruleset: Ruleset): Calculation {
  return calculation({
    summary: 'The way between two places: its legs, its time and its cost. It aims at where the target will be.',
    input: routeInput(ruleset),
    answer: routeAnswer(ruleset),
    examples: (ruleset.calculations.travel?.examples as { ship: ShipSpec }[])
      .slice(0, 1)
      .map(({ ship }) => ({ ship, places: TWO_PORTS, from: 'saltmarket', to: 'gull-rock' })),
    heavy: true,
    run(input, given, scope?: WorldScope) {
      const { record, day: today = 0 } = scope?.world ?? {};
      const { ship, day: firstDay = record?.day ?? today, balanceGp = record?.balanceGp } = input;
      const { ledger = {} } = record ?? {};
      const ctx = record ? { ...given, log: { ledger, carry: new Carry(ledger.carried) } } : given;
      const atlas = atlasOf(input, scope?.world, ctx);
      const from = input.from === undefined ? atlas.at(ledger.placeId) : atlas.get(input.from, '/from');
      const to = atlas.get(input.to, '/to');
      const origin = from ? originAt(from, atlas) : originOf(ledger, atlas);
      if (!origin)
        throw invalidRequest('A route needs from, unless ship.shipId names a ship at a known place.', '/from');

      const navigator = new Navigator(ruleset, atlas, ship, ctx);
      const handling = handlingIn(input);
      const plan =
        from === to
          ? { day: firstDay, legs: [], tracks: [], expected: navigator.trial([]) }
          : navigator.bestPlan(origin, to, firstDay, input.departWithinDays ?? 0, handling);
      const { day, legs, tracks } = plan;
      tracePlan(plan, firstDay, origin.name, to, ctx);
      warnOfIdleChoices(legs, handling, ctx);
      const { totalMinutes, elapsedDays, legs: times, stopped } = navigator.travel(legs, ctx);
      const costs = forecast(ruleset, { spec: ship, day, balanceGp: 0, ledger }, times, ctx);
      warnOfDebt(costs.costGp, balanceGp, ctx);
      return {
        ...{ legs, times, totalMinutes, elapsedDays, departureDay: day },
        ...{ arrivalDay: stopped ? undefined : day + elapsedDays, ...costs, stopped },
        course: { from: from?.id, to: to.id, sailed: [], ahead: timed(tracks, times, day) },
      };
    },
  });
}
