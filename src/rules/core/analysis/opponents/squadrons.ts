import type { Tactics } from '../../encounter/setup.shapes';
import type { ShipSpec } from '../../ship/ship.shapes';
import type { Armoury, Body, Loadout } from './armoury';
import { type Flag, flagKindOf, type Picker, pickOne, shipNames } from './names';
import type { Entrant } from './opponents.shapes';

/** Most enemies come alone if they can, and some never do, so that the fights on offer differ. */
const FEWEST_SHIPS = [1, 1, 1, 1, 2, 2, 3];
/** One creature for so many ships that are tried. */
const CREATURE_ODDS = 4;
const BATTERED_BELOW = 0.75;
/** At this scale, even the smallest hulls have proved too strong with ordinary weapons. */
const FEEBLE_BELOW = 0.15;

/** One kind of enemy, in every strength that it comes in. It is plain data. */
export interface Squadron {
  body: Body;
  side: string;
  flag: Flag;
  names: string[];
  /** Weakest first. */
  loadouts: Loadout[];
  fewestShips: number;
  /** What its ships give up to be weaker. */
  loses: 'hp' | 'hands';
  /** Where the game master names none. */
  tactics?: Tactics;
}

/** So many ships of a squadron on one of its loadouts, with the share that they have left of what it `loses`. */
export interface Force {
  ships: number;
  /** Rung 0 is the first loadout under a green captain, and rung 1 the same under a veteran. */
  rung: number;
  health: number;
}

export interface Recruiting {
  armoury: Armoury;
  pick: Picker;
  partySide: string;
  maxShips: number;
  /** Below 1 where earlier enemies were too strong. */
  scale: number;
  isRetry: boolean;
}

const loadoutOf = ({ loadouts }: Squadron, { rung }: Force) => loadouts[Math.max(0, rung - 1)];

function squadronOf(body: Body, { armoury, pick, partySide, maxShips, scale, isRetry }: Recruiting): Squadron {
  const loadouts = armoury.loadouts(body, scale < FEEBLE_BELOW);
  const flag = pick(3) === 0 ? 'navy' : 'pirates';
  const side = body.isCreature ? 'monsters' : flag;
  // Whether a hull or a crew decides a fight also depends on the party, so later squadrons try both.
  const thins = isRetry && pick(3) === 0 ? !armoury.crewsDecide : armoury.crewsDecide;
  return {
    body,
    side: side === partySide ? 'enemy' : side,
    flag,
    names: shipNames(flag, maxShips, pick),
    loadouts,
    fewestShips: scale < 1 && !body.comesWhole ? 1 : Math.min(maxShips, pickOne(FEWEST_SHIPS, pick) ?? 1),
    loses: thins && loadouts[0] && armoury.mayLoseHands(loadouts[0]) ? 'hands' : 'hp',
    // A party that can harm no hull can still beat off boarders.
    tactics: scale < FEEBLE_BELOW && !body.comesWhole && pick(2) === 0 ? 'board' : undefined,
  };
}

/** Up to `count` squadrons, mostly on bodies of about `size`. A penalty of 1 counts as being 2.7 times too large or small. */
export function recruit(
  bodies: readonly Body[],
  size: number,
  count: number,
  penaltyOf: (body: Body) => number,
  recruiting: Recruiting,
): Squadron[] {
  const { pick } = recruiting;
  const distance = (body: Body) =>
    Math.abs(Math.log(body.size / size)) +
    penaltyOf(body) +
    pick(100) / 100 +
    (body.isCreature && pick(CREATURE_ODDS) > 0 ? 1 : 0);
  const ranked = bodies.map((body) => ({ body, distance: distance(body) })).sort((a, b) => a.distance - b.distance);
  const squadrons: Squadron[] = [];
  for (let tried = 0; squadrons.length < count && tried < ranked.length + count; tried++) {
    const { body } = ranked[tried % ranked.length] ?? {};
    const squadron =
      body && (tried < ranked.length || !body.comesWhole || recruiting.isRetry) && squadronOf(body, recruiting);
    if (squadron && squadron.loadouts.length > 0) squadrons.push(squadron);
  }
  return squadrons;
}

/** The ships of a force. Losses are dealt out one by one, so that each is a step even where ships have little to lose. */
export function specsOf(squadron: Squadron, force: Force): ShipSpec[] {
  const { ships, health } = force;
  const { spec = {}, hp = 1, hands = 1 } = loadoutOf(squadron, force) ?? {};
  const whole = squadron.loses === 'hands' ? hands : (spec.condition?.hp ?? hp);
  const lost = Math.round((1 - health) * whole * ships);
  return Array.from({ length: ships }, (_, index) => {
    const left = Math.max(1, whole - Math.floor((lost + index) / ships));
    if (left >= whole) return spec;
    return squadron.loses === 'hands'
      ? { ...spec, crew: { ...spec.crew, count: left } }
      : { ...spec, condition: { ...spec.condition, hp: left } };
  });
}

export function entrantsOf(
  squadron: Squadron,
  force: Force,
  taken: readonly string[],
  tactics = squadron.tactics,
): Entrant[] {
  const { body, side, names } = squadron;
  const captain = force.rung === 0 && ({ skill: 'green' } as const);
  const specs = specsOf(squadron, force);
  const keys = Array.from({ length: specs.length + taken.length }, (_, index) => `${side}-${index + 1}`);
  return keys
    .filter((key) => !taken.includes(key))
    .slice(0, specs.length)
    .map((key, index) => {
      const name = body.isCreature
        ? `${body.name || 'Monster'}${specs.length > 1 ? ` ${index + 1}` : ''}`
        : names[index];
      return { key, side, name, ship: specs[index], ...captain, ...(tactics && { tactics }) };
    });
}

/** What a game master would see as the same fight: at a glance, or else on counting the weapons. */
export function likenessOf(squadron: Squadron, force: Force, atGlance: boolean): string {
  const { weapons } = loadoutOf(squadron, force)?.spec ?? {};
  return JSON.stringify([squadron.body.name, force.ships, atGlance ? weapons?.[0]?.id : weapons]);
}

/** "The pirate ship Black Crow (Galleon, battered)", or "3 navy ships led by the Queen's Herald (Wasp)". */
export function titleOf({ body, flag, names, loses }: Squadron, { ships, health }: Force): string {
  const harm = body.isCreature ? 'wounded' : loses === 'hands' ? 'thinly crewed' : 'battered';
  const notes = [body.isCreature ? '' : body.name, health < BATTERED_BELOW ? harm : ''].filter(Boolean).join(', ');
  const kind = flagKindOf(flag);
  const fleet = ships === 1 ? `The ${kind} ship ${names[0]}` : `${ships} ${kind} ships led by the ${names[0]}`;
  const who = body.isCreature ? `${body.name || 'Monster'}${ships > 1 ? ` × ${ships}` : ''}` : fleet;
  return notes ? `${who} (${notes})` : who;
}
