import type { AnyBook, AnyTypes, Setup, Ship } from '../books/books';
import { keptList } from '../kept/kept';
import { readyShips } from '../shipyard/ships';

/** Where a ship comes from, so that the fight follows changes to it. */
export interface Origin {
  keptId?: string;
  recordId?: string;
}

export interface Recruit extends Origin {
  name: string;
  ship: Ship;
}

export type Entrant = Omit<AnyTypes['entrant'], 'ship' | 'name'> &
  Recruit & {
    /** What the ship was called where it came from, by which a new name there is noticed. */
    firstName?: string;
  };

/** A fight as it is being set up. */
export type Plan = Omit<Setup, 'ships'> & { ships: Entrant[] };

/** One for each campaign, and one for each book outside a campaign. */
export const keptPlans = keptList<{ id: string; plan: Plan }>('plans');

export const MOST_SHIPS = 50;
const SIDE_NAMES = ['party', 'pirates', 'navy', 'raiders', 'merchants'];
const SIDE_COLOURS = 6;

export const sidesOf = ({ ships }: Plan): string[] => [...new Set(ships.map(({ side }) => side))];

export const colourOf = (plan: Plan, side: string): string =>
  `var(--side-${(sidesOf(plan).indexOf(side) % SIDE_COLOURS) + 1})`;

function unused(taken: readonly string[], nameFor: (attempt: number) => string): string {
  for (let attempt = 1; ; attempt++) if (!taken.includes(nameFor(attempt))) return nameFor(attempt);
}

export const newSide = (plan: Plan): string => unused(sidesOf(plan), (nth) => SIDE_NAMES[nth - 1] ?? `side-${nth}`);

/** With one more ship, under a name and key of its own. The autopilot plays all but the first side. */
export function withShip(plan: Plan, entrant: Recruit & { side: string }): Plan {
  const stem = entrant.name.replace(/ \d+$/, '');
  const name = unused(
    plan.ships.map((one) => one.name),
    (nth) => (nth === 1 ? entrant.name : `${stem} ${nth}`),
  );
  const slug =
    name
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-')
      .slice(0, 40) ?? 'ship';
  const key = unused(
    plan.ships.map((one) => one.key),
    (nth) => (nth === 1 ? slug : `${slug}-${nth}`),
  );
  const isEnemy = (plan.ships[0]?.side ?? entrant.side) !== entrant.side;
  return withAutopilot(
    { ...plan, ships: [...plan.ships, { firstName: entrant.name, ...entrant, name, key }] },
    key,
    isEnemy,
  );
}

export function withAutopilot(plan: Plan, key: string, isOn: boolean): Plan {
  const others = plan.autopilot?.filter((one) => one !== key) ?? [];
  return { ...plan, autopilot: isOn ? [...others, key] : others };
}

export function withOnly(plan: Plan, keeps: (entrant: Entrant) => boolean): Plan {
  const ships = plan.ships.filter(keeps);
  return { ...plan, ships, autopilot: plan.autopilot?.filter((key) => ships.some((one) => one.key === key)) };
}

/** The party against one ship of the book's, which is also the party's if it has none. */
export function firstPlan(book: AnyBook, party: readonly Recruit[]): Plan {
  const [{ ship } = { ship: {} }] = readyShips(book);
  const ours = party.length > 0 ? party : [{ name: 'Moondancer', ship }];
  const ships = [...ours.map((one) => ({ ...one, side: 'party' })), { name: 'Black Gull', ship, side: 'pirates' }];
  return ships.reduce(withShip, { ships: [] });
}

/** Each ship as it now is where it came from. One that is gone from there stays as it last was. */
export function refreshed(plan: Plan, fleet: readonly Recruit[]): Plan {
  const isOrigin = (one: Origin, { keptId, recordId }: Origin) =>
    recordId ? one.recordId === recordId : keptId !== undefined && one.keptId === keptId;
  const ships = plan.ships.map((entrant) => {
    const origin = fleet.find((one) => isOrigin(one, entrant));
    if (!origin) return { ...entrant, keptId: undefined, recordId: undefined };
    const name = entrant.name.replace(entrant.firstName ?? entrant.name, () => origin.name);
    return { ...entrant, name, firstName: origin.name, ship: origin.ship };
  });
  return { ...plan, ships };
}

export const setupOf = (plan: Plan): Setup =>
  ({ ...plan, ships: plan.ships.map(({ keptId, recordId, firstName, ...entrant }) => entrant) }) as Setup;

/** A campaign's ships go by their records, which the battle then damages. */
export const storedSetupOf = (plan: Plan): Setup =>
  ({
    ...plan,
    ships: plan.ships.map(({ keptId, recordId, firstName, ship, ...entrant }) => ({
      ...entrant,
      ...(recordId ? { shipId: recordId } : { ship }),
    })),
  }) as Setup;

/** In a study the autopilot plays every ship. */
export const studySetupOf = (plan: Plan): Setup => setupOf({ ...plan, autopilot: undefined });
