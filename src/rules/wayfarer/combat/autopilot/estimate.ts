import { knownBySight } from '../../../core/captains/estimates';
import type { DamageType } from '../../../core/catalog/figures';
import { memoized } from '../../../core/objects';
import type { WayfarerContext } from '../../data/context';
import type { BattleDesign } from '../model/design';
import { handsOf } from '../model/hands';
import type { WayfarerShip } from '../model/ship';

const USUAL_SPARE_HANDS = 10;
const USUAL_HAND_HP = 11;
const LEAST_SPARE_HANDS = 6;
const [LEAST_HOLES, TONS_PER_HOLE] = [5, 10];

/** The figures of a whole ship that a captain reckons with. */
export interface Estimate {
  ac: number;
  hp: number;
  threshold: number;
  tonnage: number;
  /** In its hit points, what it loses with a hole and with a hand. */
  holeWorth: number;
  handWorth: number;
  handHp: number;
  hasOpenDeck: boolean;
  immunities: readonly DamageType[];
  resistances: readonly DamageType[];
}

type Figures = Partial<Pick<BattleDesign['body'], 'ac' | 'hp' | 'damageThreshold' | 'tonnage'>>;

function estimate(design: BattleDesign, figures: Figures, spareHands: number, handHp: number): Estimate {
  const { hull, statBlock, immunities, resistances } = design;
  const { ac = 15, hp = 100, damageThreshold: threshold = 0, tonnage = 10 } = figures;
  // About half of all holes are patched, and half of the fallen raised.
  const holeWorth = statBlock?.creature ? 0 : hp / 2 / Math.max(LEAST_HOLES, tonnage / TONS_PER_HOLE);
  const handWorth = (statBlock ?? hull.selfSufficient) ? 0 : hp / 2 / Math.max(LEAST_SPARE_HANDS, spareHands);
  const hasOpenDeck = !hull.enclosed && !statBlock?.creature;
  return { ac, hp, threshold, tonnage, holeWorth, handWorth, handHp, hasOpenDeck, immunities, resistances };
}

export const knownFigures = memoized((design: BattleDesign) => {
  const spare = design.weaponCrew > 0 ? design.crew.count - design.crewNeeded : handsOf(design);
  return estimate(design, design.body, spare, design.crew.hp);
});

const printedFigures = memoized((design: BattleDesign) =>
  estimate(design, design.hull, USUAL_SPARE_HANDS, USUAL_HAND_HP),
);

const isKnown = ({ hull, spec }: BattleDesign, { catalog }: WayfarerContext): boolean =>
  !spec.customHull && (hull.provenance !== 'homebrew' || knownBySight(catalog, 'hulls', hull.id) !== undefined);

/** A hidden ship is taken to be as its hull is printed. One on an unknown hull is taken to be like the viewer's. */
export const guessFigures = ({ design }: WayfarerShip, viewer: WayfarerShip, ctx: WayfarerContext): Estimate =>
  isKnown(design, ctx) ? printedFigures(design) : knownFigures(viewer.design);

/** A hidden ship is taken to have as good a helm as the viewer, and to be as fast as its last move showed. */
export function guessSpeed(ship: WayfarerShip, viewer: WayfarerShip, ctx: WayfarerContext): number {
  const own = viewer.design.body.movementRating;
  const { hull, statBlock } = ship.design;
  const printed = isKnown(ship.design, ctx) ? hull.movementRating : undefined;
  return Math.max(ship.driftHexes, (printed ?? own) + (printed !== undefined && statBlock ? 0 : viewer.speed - own));
}
