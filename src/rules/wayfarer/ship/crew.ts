import { sumOf } from '../../core/numbers';
import { invalidRequest } from '../../core/problem';
import type { WayfarerContext } from '../data/context';
import type { ShipCrew } from './design';
import type { WayfarerCrew, WayfarerCrewGroup, WayfarerSpec } from './spec';
import { talentOf } from './talents';

const DAILY_WAGE_GP = 2;
const HAND_HP = 11;

function groupsOf(crew: WayfarerCrew, enough: number): readonly WayfarerCrewGroup[] {
  if (!crew.groups) return [{ count: crew.count ?? enough }];
  const total = sumOf(crew.groups, ({ count }) => count);
  if ((crew.count ?? total) !== total) throw invalidRequest(`The groups add up to ${total}.`, '/crew/count');
  return crew.groups;
}

/** The groups without their dead, who are taken from the largest working groups first. */
function survivorsOf(groups: readonly WayfarerCrewGroup[], lost: number): readonly WayfarerCrewGroup[] {
  if (lost === 0) return groups;
  let left = lost;
  return groups
    .toSorted((a, b) => b.count - a.count)
    .map((group) => {
      const dead = group.passengers ? 0 : Math.min(left, group.count);
      left -= dead;
      return { ...group, count: group.count - dead };
    });
}

const workersIn = (groups: readonly WayfarerCrewGroup[]): number =>
  sumOf(groups, ({ count, passengers }) => (passengers ? 0 : count));

/** `enough` is the crew that a ship has when it names none. */
export function crewOf(
  { crew = {}, characters = [], condition }: WayfarerSpec,
  enough: number,
  ctx: WayfarerContext,
): ShipCrew {
  if (crew.count === undefined && !crew.groups) {
    ctx.trace?.add('weapon-crew', `With no crew given, it has the ${enough} that the ship and its weapons need.`);
  }
  const enlisted = groupsOf(crew, enough);
  const groups = survivorsOf(enlisted, condition?.crewLoss ?? 0);
  const breathing = sumOf(groups, ({ count, breathless }) => (breathless ? 0 : count));
  const exempt = characters.filter(({ feats }, index) => talentOf(feats, `/characters/${index}/feats`, ctx).breathless);
  return {
    count: workersIn(enlisted),
    living: workersIn(groups),
    eaters: sumOf(groups, ({ count }) => count),
    breathers: Math.max(0, breathing - exempt.length),
    dailyWagesGp: sumOf(groups, (group) => group.count * (group.dailyWageGp ?? (group.passengers ? 0 : DAILY_WAGE_GP))),
    hp: crew.hp ?? HAND_HP,
    saveBonus: crew.saveBonus ?? 0,
    stations: {
      kitchen: crew.kitchens ?? 1,
      engineering: crew.engineeringCrews ?? 1,
      navigation: crew.navigatorSets ?? 1,
    },
  };
}
