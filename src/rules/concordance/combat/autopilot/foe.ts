import { knownBySight } from '../../../core/captains/estimates';
import { quietly } from '../../../core/quietly';
import { sumOf } from '../../../core/numbers';
import { memoized } from '../../../core/objects';
import type { ConcordanceContext } from '../../data/catalog';
import { build } from '../../ship/build';
import { SAILOR_HP } from '../../ship/crew';
import type { ConcordanceDesign } from '../../ship/state';
import { crewOf, driveInUse, shipRating } from '../../ship/stats';
import type { ConcordanceShip } from '../battle';
import { pointsOf } from '../gunnery/teams';

/** The shares of aimed shots that hit, and of a jettison's damage that saves let through. */
const HITS_ON_WEAPONS = 0.55;
export const HITS_ON_CREW = 0.75;

/** A guess that the enemy's weapons are gone is trusted once it has been overshot by this much. */
const SURELY_DISARMED = -0.3;

/** An enemy as a captain takes it to be. Read figures here: of `ship`, only where it lies and what anyone sees. */
export interface Foe {
  ship: ConcordanceShip;
  design: ConcordanceDesign;
  /** Whether the figures are the true ones. */
  known: boolean;
  hp: number;
  crew: number;
  /** The share of its weapons' hit points that is left. Below 0 for a guess that has been overshot. */
  weaponsLeft: number;
  rating: number;
  points: number;
}

export const weaponHpOf = memoized((design: ConcordanceDesign) =>
  sumOf(design.weapons, ({ ram, hp }) => (ram ? 0 : hp)),
);

const guessesOf = memoized((_own: ConcordanceDesign) => new Map<string, ConcordanceDesign>());

/** A printed hull as it comes, with the captain's own weapons if it has none. Any other is like the captain's own ship. */
function likelyDesign(own: ConcordanceDesign, hullId: string, ctx: ConcordanceContext): ConcordanceDesign {
  const guesses = guessesOf(own);
  let design = guesses.get(hullId);
  if (!design) {
    const [seen, ours] = [hullId, own.hull.id].map((id) => knownBySight(ctx.catalog, 'hulls', id));
    const hull = seen === undefined || seen === ours ? undefined : ctx.catalog.get('hulls', seen);
    const weapons = hull?.armament?.length ? undefined : own.spec.weapons;
    const { pilot } = own.spec;
    design = hull ? build({ hull: hull.id, weapons, pilot }, quietly(ctx)) : own;
    guesses.set(hullId, design);
  }
  return design;
}

function knownFoe(ship: ConcordanceShip): Foe {
  const { design, condition } = ship;
  const standing = sumOf(design.weapons, ({ ram, index }) => (ram ? 0 : (condition.weaponHp[index] ?? 0)));
  return {
    ship,
    design,
    known: true,
    hp: condition.hp,
    crew: crewOf(ship),
    weaponsLeft: standing && standing / weaponHpOf(design),
    rating: shipRating(ship),
    points: pointsOf(ship),
  };
}

export function appraise(own: ConcordanceShip, ship: ConcordanceShip, ctx: ConcordanceContext): Foe {
  if (!ctx.hides(ship)) return knownFoe(ship);
  const design = likelyDesign(own.design, ship.design.hull.id, ctx);
  const { hull, crew, helm } = design;
  const { atWeapons, atCrew, loads, sprayed } = ship.fireTaken;
  const felled = HITS_ON_CREW / SAILOR_HP;
  // A load catches its share of the deck, and at least one sailor.
  const byShare =
    sprayed === 0 ? crew.count : crew.count * Math.exp((-felled * sprayed) / (hull.lengthFt * hull.beamFt));
  const unsprayed = Math.min(byShare, crew.count - felled * loads);
  const weaponHp = weaponHpOf(design);
  return {
    ship,
    design,
    known: false,
    hp: hull.hp,
    crew: Math.max(0, unsprayed - felled * atCrew),
    weaponsLeft: weaponHp && 1 - (HITS_ON_WEAPONS * atWeapons) / weaponHp,
    rating: driveInUse(ship) ? helm.bestRating : 0,
    points: hull.maneuverabilityPoints,
  };
}

export const mayBeArmed = ({ known, weaponsLeft }: Foe): boolean => weaponsLeft > (known ? 0 : SURELY_DISARMED);
