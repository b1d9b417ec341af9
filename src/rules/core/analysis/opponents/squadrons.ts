import type { Tactics } from '../../encounter/setup.shapes';
import type { Armoury, Body, Loadout } from './armoury';
import { type Flag, flagKindOf, type Picker, pickOne, shipNames } from './names';
import type { Entrant } from './opponents.shapes';

/** Two ships are worth well over twice one: they have twice the guns and twice the hull. */
const WORTH_OF_NUMBERS = 1.8;
/** Most enemies come alone if they can, and some never do, so that the fights on offer differ. */
const FEWEST_SHIPS = [1, 1, 1, 1, 2, 2, 3];
/** One creature for so many ships that are tried. */
const CREATURE_ODDS = 4;
const BATTERED_BELOW = 0.75;

/** One kind of enemy, in every strength that it comes in. It is plain data. */
export interface Squadron {
  body: Body;
  side: string;
  flag: Flag;
  names: string[];
  loadouts: Loadout[];
  /** Weakest first, as far as can be guessed. */
  rungs: { ships: number; loadout: number }[];
}

/** A rung of a squadron, with the share of their hit points that its ships have left. */
export interface Force {
  rung: number;
  health: number;
}

export interface Recruiting {
  armoury: Armoury;
  pick: Picker;
  partySide: string;
  maxShips: number;
}

function squadronOf(body: Body, { armoury, pick, partySide, maxShips }: Recruiting): Squadron {
  const loadouts = armoury.loadouts(body);
  const flag = pick(3) === 0 ? 'navy' : 'pirates';
  const side = body.isCreature ? 'monsters' : flag;
  const fewest = Math.min(maxShips, pickOne(FEWEST_SHIPS, pick) ?? 1);
  const rungs = Array.from({ length: maxShips - fewest + 1 }, (_, more) => fewest + more)
    .flatMap((ships) =>
      loadouts.map(({ worth }, loadout) => ({ ships, loadout, worth: worth * ships ** WORTH_OF_NUMBERS })),
    )
    .sort((a, b) => a.worth - b.worth)
    // A game master would rather run few ships, so more join only where fewer cannot be as strong.
    .filter(
      ({ ships, worth }) =>
        ships === fewest || loadouts.every((one) => one.worth * (ships - 1) ** WORTH_OF_NUMBERS < worth),
    );
  return {
    body,
    side: side === partySide ? 'enemy' : side,
    flag,
    names: shipNames(flag, maxShips, pick),
    loadouts,
    rungs,
  };
}

/** Up to `count` squadrons, mostly on bodies of about `hp`. A body is used again, armed otherwise, only when all have been. */
export function recruit(bodies: readonly Body[], hp: number, count: number, recruiting: Recruiting): Squadron[] {
  const { pick } = recruiting;
  const distance = (body: Body) =>
    Math.abs(Math.log(body.hp / hp)) + pick(100) / 100 + (body.isCreature && pick(CREATURE_ODDS) > 0 ? 1 : 0);
  const ranked = bodies.map((body) => ({ body, distance: distance(body) })).sort((a, b) => a.distance - b.distance);
  const squadrons: Squadron[] = [];
  for (let tried = 0; squadrons.length < count && tried < ranked.length + count; tried++) {
    const { body } = ranked[tried % ranked.length] ?? {};
    const squadron = body && (tried < ranked.length || !body.comesWhole) && squadronOf(body, recruiting);
    if (squadron && squadron.rungs.length > 0) squadrons.push(squadron);
  }
  return squadrons;
}

export function entrantsOf(squadron: Squadron, force: Force, taken: readonly string[], tactics?: Tactics): Entrant[] {
  const { body, side, names, loadouts, rungs } = squadron;
  const { ships = 0, loadout = 0 } = rungs[force.rung] ?? {};
  const { spec, hp: maxHp = 1 } = loadouts[loadout] ?? {};
  const keys = Array.from({ length: ships + taken.length }, (_, index) => `${side}-${index + 1}`);
  // The damage is dealt out point by point, so that each point is a step even where hulls have few.
  const damage = Math.round((1 - force.health) * maxHp * ships);
  return keys
    .filter((key) => !taken.includes(key))
    .slice(0, ships)
    .map((key, index) => {
      const hp = Math.max(1, maxHp - Math.floor((damage + index) / ships));
      const name = body.isCreature ? `${body.name}${ships > 1 ? ` ${index + 1}` : ''}` : names[index];
      const ship = hp < maxHp ? { ...spec, condition: { ...spec?.condition, hp } } : spec;
      return { key, side, name, ship, ...(tactics && { tactics }) };
    });
}

/** What a game master would see as the same fight. */
export function likenessOf({ body, loadouts, rungs }: Squadron, { rung }: Force): string {
  const { ships, loadout = 0 } = rungs[rung] ?? {};
  return [body.name, ships, loadouts[loadout]?.spec.weapons?.[0]?.id].join();
}

/** "Black Crow and 2 more, each a battered pirate galleon". */
export function titleOf({ body, flag, names, rungs }: Squadron, { rung, health }: Force): string {
  const ships = rungs[rung]?.ships ?? 1;
  if (body.isCreature)
    return `${body.name}${ships > 1 ? ` × ${ships}` : ''}${health < BATTERED_BELOW ? ', wounded' : ''}`;
  const what = `${health < BATTERED_BELOW ? 'battered ' : ''}${flagKindOf(flag)} ${body.name.toLowerCase()}`;
  return ships === 1 ? `${names[0]}, a ${what}` : `${names[0]} and ${ships - 1} more, each a ${what}`;
}
