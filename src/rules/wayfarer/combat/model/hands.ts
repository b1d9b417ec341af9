import type { WayfarerContext } from '../../data/context';
import type { WayfarerDesign } from '../../ship/design';
import { itemAt, personOf, type Soul, type WayfarerShip } from './ship';

/** The share of the hands who are on deck at any time. */
const ON_DECK = 0.5;
/** For a hull with no printed length or beam. */
const DECK_SQUARE_FT_PER_TON = 100;

/** The crew's count holds the pilot, who is a person and never one of the hands. A stat block has no such person. */
export const handsOf = ({ crew, statBlock }: WayfarerDesign): number =>
  statBlock ? crew.count : Math.max(0, crew.count - 1);

export const handsStanding = (ship: WayfarerShip): number => Math.max(0, handsOf(ship.design) - ship.crewLoss);

/** Whether the ship's own pilot is a person who is down or dead, and so missing from its crew. */
export const isPilotDown = (ship: WayfarerShip): boolean => !ship.design.statBlock && itemAt(ship.vitals, 0).hp === 0;

/** The named characters who are alive. */
export const charactersOf = (ship: WayfarerShip): Soul[] =>
  ship.vitals.filter((soul) => personOf(ship, soul).named && !soul.dead);

/** Those, and the pilot even if unnamed. */
export const peopleAboard = (ship: WayfarerShip): Soul[] =>
  ship.design.statBlock ? charactersOf(ship) : ship.vitals.filter(({ dead }) => !dead);

export const peopleOnDeck = (ship: WayfarerShip): Soul[] =>
  ship.design.hull.enclosed ? [] : charactersOf(ship).filter(({ at }) => at !== ship.seat);

export const handsOnDeck = (ship: WayfarerShip): number =>
  ship.design.hull.enclosed ? 0 : Math.ceil(handsStanding(ship) * ON_DECK);

export function deckSqFt({ design: { hull, body } }: WayfarerShip): number {
  return hull.lengthFt && hull.beamFt ? hull.lengthFt * hull.beamFt : body.tonnage * DECK_SQUARE_FT_PER_TON;
}

/** The hands within a radius of any spot on deck, if they stand evenly over it. */
export function handsWithin(ship: WayfarerShip, radiusFt: number): number {
  return Math.floor(handsOnDeck(ship) * Math.min(1, (Math.PI * radiusFt ** 2) / deckSqFt(ship)));
}

/** The hands who have done nothing yet this turn, and may be put to a station or another ship action. */
export function idleHands(ship: WayfarerShip, ctx: WayfarerContext): number {
  const { design, turn, crewCount, spareCrew } = ship;
  if (design.statBlock || design.hull.selfSufficient) return Infinity;
  const working = crewCount - (isPilotDown(ship) ? 0 : 1);
  const pool = ctx.houseRules.is('station-crew', 'spare') ? spareCrew : Math.max(working, spareCrew);
  return pool - turn.busyHands - turn.stationHands;
}
