import { rolledTable } from '../../core/calculations/table-roll';
import type { Leg } from '../../core/calculations/travel';
import type { Clock } from '../../core/log/clock';
import { type EntryRule, fieldsBesideShip } from '../../core/log/entry-rule';
import { PortStay } from '../../core/log/log.shapes';
import { legKindsOf } from '../../core/log/sailing';
import { isLostFirst } from '../../core/log/time-entries';
import { VoyageDice } from '../../core/log/voyage-dice';
import { memoized } from '../../core/objects';
import { invalidRequest, notAllowed } from '../../core/problem';
import type { Ruleset } from '../../core/ruleset';
import { Id } from '../../core/shapes/fields';
import { fieldsOf } from '../../core/shapes/shape';
import { Atlas } from '../places/atlas';
import type { WorldScope } from '../places/world';
import { handlingIn } from '../route/origin';
import { type Handling, handlingFields } from '../route/route.shapes';
import { CourseKeeper } from './course-keeper';
import { enemyFor } from './enemy';
import { isDelayed, Passage } from './passage';

class Bound {
  @Id('The place that a voyage makes for, by id or name, in place of `legs`.') to?: string;
  @Id('The table that this entry rolls on for each day under way.', { kind: 'tables' }) eventTable?: string;
}

type VoyageInput = Bound & Handling & { legs?: Leg[]; days?: number };

/** Whether there is a voyage to go on with. An imported ledger may hold any book's legs. */
const isUnderWay = ({ accounts, ruleset }: Clock): boolean =>
  accounts.ledger.underWay?.legs.every(({ kind }) => legKindsOf(ruleset).includes(kind)) ?? false;

function checkWay(clock: Clock, { legs, to }: VoyageInput, handling: Handling, atlas: Atlas): void {
  const { course } = clock.accounts.ledger;
  const [choice] = Object.keys(handling);
  if (legs && to !== undefined) throw invalidRequest('Give to or legs, not both.', '/legs');
  if (to !== undefined) return;
  if (!legs && !isUnderWay(clock))
    throw invalidRequest('A voyage entry needs to or legs, unless it goes on with one that was broken off.', '/legs');
  if (choice && (legs ?? !course)) throw invalidRequest(`${choice} goes with to. Put it in each leg.`, `/${choice}`);
  if (!legs && course && !atlas.at(course.to))
    throw notAllowed('routes', 'The ship is bound for no known place. Give to, or legs.', '/to');
}

/** A ship at a body or a port has fresh air. Where that is rolled, it is so before the way is worked out. */
function takeOnAir(clock: Clock, atlas: Atlas, dice: VoyageDice): void {
  const place = atlas.at(clock.accounts.ledger.placeId);
  if (place && place.kind !== 'sphere') dice.from('upkeep', () => clock.pass(0, 'voyage', false));
}

export const voyage: EntryRule<VoyageInput> = {
  fields: memoized((ruleset: Ruleset) => {
    const travel = fieldsBesideShip(ruleset, 'travel');
    const own = [...fieldsOf(PortStay), ...fieldsOf(Bound), ...handlingFields(ruleset)];
    return [...(travel ?? []), ...own].map((field) => ({ ...field, required: false }));
  }),

  enter(clock, input, { scope }) {
    const { accounts, ctx } = clock;
    const { atlas = Atlas.EMPTY, secretSeed } = (scope as WorldScope).world ?? {};
    const { legs, days = Infinity, to, eventTable, ...more } = input;
    const handling = handlingIn(more);
    checkWay(clock, input, handling, atlas);
    const goal = to === undefined ? undefined : atlas.get(to, '/to');
    const table = eventTable === undefined ? undefined : rolledTable(eventTable, '/eventTable', ctx);
    const dice = new VoyageDice(ctx, legs ? undefined : accounts.ledger.draws);
    if (isLostFirst(clock, 'voyage')) return { legs: [] };

    if (goal) takeOnAir(clock, atlas, dice);
    const keeper = new CourseKeeper(clock, atlas);
    if (legs) accounts.ledger = { ...accounts.ledger, underWay: { legs }, placeId: undefined, course: undefined };
    if (legs ?? !accounts.ledger.underWay) Passage.begin(clock);
    if (goal && (goal.id !== accounts.ledger.course?.to || !isUnderWay(clock))) keeper.setOutFor(goal, handling);
    else if (!isDelayed(clock) || Object.keys(handling).length > 0) keeper.goOn(handling);
    const passage = new Passage(clock, keeper, dice, more);
    passage.run(days, table);
    takeOnAir(clock, atlas, dice);

    const { underWay, placeId } = accounts.ledger;
    const { draws } = dice;
    accounts.ledger = { ...accounts.ledger, draws: underWay && draws };
    const { events, stopped } = passage;
    const { difficulty, day } = events.at(-1) ?? {};
    return {
      ...{ legs: passage.legs, stopped, legsLeft: underWay?.legs, placeId, course: keeper.course },
      events: table && events,
      encounter:
        difficulty && enemyFor(clock, difficulty, `enemy:${day}:${secretSeed ?? draws?.seed ?? scope.newSeed()}`),
    };
  },
};
