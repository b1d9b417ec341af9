import { d20Text, rollD20 } from '../../core/dice/d20';
import { decided, nextRound } from '../../core/encounter/battle';
import type { Refusal } from '../../core/encounter/combat';
import { turnOrder } from '../../core/encounter/line-up';
import type { NavalContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { burn } from '../harm/fire';
import { isSinking, steersmanOf } from '../ship/stats';
import type { BattleAction, Sea, Ship, TurnSpent } from './battle';
import { settleLower, takeStock } from './casualties';
import { boardingOn, grappleOn } from './sea';
import { contestUpperHand } from './upper-hand';

export const freshTurn = (): TurnSpent => ({
  begun: false,
  sailed: false,
  squaresMoved: 0,
  maneuvered: false,
  helped: false,
  fightingFire: false,
  pilotActed: false,
  characters: 0,
});

export function rollInitiative(ship: Ship, ctx: NavalContext): void {
  const roll = rollD20(ctx.dice, 'initiative', steersmanOf(ship).initiativeBonus);
  ship.initiative = roll.total;
  const text = `The pilot of ${ship.name} rolls initiative.`;
  ctx.events?.add({
    ship: ship.key,
    kind: 'initiative',
    rule: HEADINGS.setup,
    text,
    detail: `It is ${d20Text(roll)}.`,
  });
}

/** Ties go to the higher modifier, and then to the ship listed first. */
export const orderOf = (ships: readonly Ship[]): number[] =>
  turnOrder(ships, (ship) => steersmanOf(ship).initiativeBonus);

export function waitingOn(sea: Sea): Ship[] {
  if (sea.phase === 'opening') return [];
  const index = sea.phase === 'turns' ? sea.order[sea.turnAt] : sea.upperHand;
  const ship = index === undefined ? undefined : sea.ships[index];
  return ship && ship.out === undefined ? [ship] : [];
}

function changePilot(sea: Sea, ship: Ship, steersman: number, ctx: NavalContext): void {
  ship.steersman = steersman;
  ship.relief = undefined;
  ship.piloted = ship.newPilot = true;
  rollInitiative(ship, ctx);
  sea.order = orderOf(sea.ships);
}

function openRound(sea: Sea, ctx: NavalContext): void {
  sea.turnAt = 0;
  for (const ship of sea.ships) {
    if (grappleOn(sea, ship)) ship.speedFt = 0;
    if (ship.relief !== undefined) changePilot(sea, ship, ship.relief, ctx);
  }
  contestUpperHand(sea, ctx);
}

/** Answers whether there is another round. */
function closeRound(sea: Sea, ctx: NavalContext): boolean {
  for (const ship of sea.ships) settleLower(sea, ship, ctx);
  return !decided(sea) && nextRound(sea);
}

export function passTurn(sea: Sea): void {
  sea.turnAt++;
  sea.turn = freshTurn();
}

/** Whatever is due while nobody is awaited. */
export function advance(sea: Sea, ctx: NavalContext): void {
  if (sea.phase === 'upper-hand') sea.phase = 'turns';
  else if (sea.phase === 'turns' && sea.turnAt < sea.order.length) passTurn(sea);
  else if (sea.phase === 'opening' || closeRound(sea, ctx)) openRound(sea, ctx);
}

/** Whether no other ship moves before this one, so that it may begin its turn and let the upper hand lapse. */
export const isUp = (sea: Sea, ship: Ship): boolean =>
  sea.phase === 'turns' || sea.order.find((index) => sea.ships[index]?.out === undefined) === ship.index;

/** A fire burns as the turn begins, but only once the crew has had its chance to fight it: at the first command. */
export function beginTurn(sea: Sea, ship: Ship, ctx: NavalContext): void {
  if (sea.phase !== 'turns') {
    sea.phase = 'turns';
    sea.turnAt = sea.order.indexOf(ship.index);
  }
  if (sea.turn.begun) return;
  sea.turn.begun = true;
  if (!ship.onFire || isSinking(ship)) return;
  burn(ship, ctx);
  takeStock(sea, ship, ctx);
}

/** What keeps a ship from doing anything at all on its turn. */
export function refuseToAct(sea: Sea, ship: Ship): Refusal | undefined {
  if (!isUp(sea, ship)) {
    return {
      rule: HEADINGS.upperHand,
      message: `${ship.name} has the upper hand, but does not move first. Spend it with upper-hand, or decline it with end-turn.`,
    };
  }
  if (isSinking(ship))
    return {
      rule: 'sinking-clock',
      message: `${ship.name} is sinking, and can neither move nor attack. End the turn.`,
    };
  if (boardingOn(sea, ship)) {
    return {
      rule: HEADINGS.boarding,
      message: 'The fight has moved to the deck. Report it with resolve-boarding, or end the turn.',
    };
  }
  return sea.turn.fightingFire
    ? { rule: HEADINGS.fire, message: 'All hands spend this round on the fire. End the turn.' }
    : undefined;
}

/** An action of a ship's own turn. */
export const onTurn = ({ takes, candidates, refuse, apply }: BattleAction): BattleAction => ({
  takes,
  candidates: (sea, ship, ctx) =>
    sea.phase !== 'turns' || refuseToAct(sea, ship) ? [] : (candidates?.(sea, ship, ctx) ?? []),
  refuse: (sea, ship, command, ctx) => refuseToAct(sea, ship) ?? refuse?.(sea, ship, command, ctx),
  apply(sea, ship, command, ctx) {
    beginTurn(sea, ship, ctx);
    if (!isSinking(ship)) apply(sea, ship, command, ctx);
  },
});
