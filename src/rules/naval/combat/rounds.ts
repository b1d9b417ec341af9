import { d20Text, rollD20 } from '../../core/dice/d20';
import { decided, nextRound } from '../../core/encounter/battle';
import type { Refusal } from '../../core/encounter/combat';
import { isHeld, linkOn } from '../../core/encounter/links';
import {
  BEFORE_FIRST_TURN,
  giveTurnTo,
  insertInOrder,
  nextTurn,
  shipInTurn,
  turnOrder,
} from '../../core/encounter/turn-order';
import type { NavalContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { isSinking, steersmanOf } from '../ship/stats';
import type { BattleAction, NavalBattle, NavalShip, TurnSpent } from './battle';
import { settleLower } from './casualties';
import { ROUND_CLOCK } from './conditions';
import { contestUpperHand } from './upper-hand';

export const freshTurn = (): TurnSpent => ({
  begun: false,
  sailed: false,
  crewWorked: false,
  squaresMoved: 0,
  maneuvered: false,
  helped: false,
  handHelps: false,
  fightingFire: false,
  pilotActed: false,
  characters: 0,
});

export function rollInitiative(ship: NavalShip, ctx: NavalContext): void {
  const roll = rollD20(ctx.dice.of(ship), 'initiative', steersmanOf(ship).initiativeBonus);
  ship.initiative = roll.total;
  const text = `${ship.design.creature ? '' : 'The pilot of '}${ship.name} rolls initiative.`;
  ctx.events?.add({
    ship: ship.key,
    kind: 'initiative',
    rule: HEADINGS.setup,
    text,
    detail: `It is ${d20Text(roll)}.`,
  });
}

/** Ties go to the higher modifier, and then to the ship listed first. */
const tieBreak = (ship: NavalShip): number => steersmanOf(ship).initiativeBonus;

export const orderOf = (ships: readonly NavalShip[]): number[] => turnOrder(ships, tieBreak);

/** While the upper hand is being spent nobody has moved yet, so a latecomer may still go first. */
export function takePlace(battle: NavalBattle, ship: NavalShip): void {
  insertInOrder(battle, ship, tieBreak);
  if (battle.phase === 'upper-hand') battle.place = 0;
}

export function waitingOn(battle: NavalBattle): NavalShip[] {
  if (battle.phase === 'opening') return [];
  const ship = battle.phase === 'turns' ? shipInTurn(battle) : battle.ships[battle.upperHand];
  return ship && ship.out === undefined ? [ship] : [];
}

function changePilot(battle: NavalBattle, ship: NavalShip, steersman: number, ctx: NavalContext): void {
  ship.steersman = steersman;
  ship.relief = undefined;
  ship.piloted = ship.newPilot = true;
  rollInitiative(ship, ctx);
  battle.order = orderOf(battle.ships);
}

function openRound(battle: NavalBattle, ctx: NavalContext): void {
  for (const ship of battle.ships) {
    if (isHeld(battle, ship)) ship.speedFt = 0;
    if (ship.relief !== undefined) changePilot(battle, ship, ship.relief, ctx);
  }
  nextTurn(battle);
  contestUpperHand(battle, ctx);
}

/** Answers whether there is another round. */
function closeRound(battle: NavalBattle, ctx: NavalContext): boolean {
  for (const ship of battle.ships) settleLower(battle, ship, ctx);
  return !decided(battle) && nextRound(battle);
}

export function passTurn(battle: NavalBattle): void {
  nextTurn(battle);
  battle.turn = freshTurn();
}

/** Whatever is due while nobody is awaited. */
export function advance(battle: NavalBattle, ctx: NavalContext): void {
  if (battle.phase === 'upper-hand') battle.phase = 'turns';
  else if (battle.phase === 'turns' && battle.place !== BEFORE_FIRST_TURN) passTurn(battle);
  else if (battle.phase === 'opening' || closeRound(battle, ctx)) openRound(battle, ctx);
}

/** Whether no other ship moves before this one, so that it may begin its turn and let the upper hand lapse. */
export const isUp = (battle: NavalBattle, ship: NavalShip): boolean =>
  battle.phase === 'turns' || battle.order.find((index) => battle.ships[index]?.out === undefined) === ship.index;

/** A fire burns as the turn begins, but only once the crew has had its chance to fight it: at the first command. */
export function beginTurn(battle: NavalBattle, ship: NavalShip, ctx: NavalContext): void {
  if (battle.phase !== 'turns') {
    battle.phase = 'turns';
    giveTurnTo(battle, ship);
  }
  if (battle.turn.begun) return;
  battle.turn.begun = true;
  ROUND_CLOCK.startTurn(battle, ship, ctx);
}

/** What keeps a ship from doing anything at all on its turn. */
export function refuseToAct(battle: NavalBattle, ship: NavalShip): Refusal | undefined {
  if (!isUp(battle, ship)) {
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
  if (linkOn(battle, ship, 'boarding')) {
    return {
      rule: HEADINGS.boarding,
      message: 'The fight has moved to the deck. Report it with resolve-boarding, or end the turn.',
    };
  }
  return battle.turn.fightingFire
    ? { rule: HEADINGS.fire, message: 'All hands spend this round on the fire. End the turn.' }
    : undefined;
}

/** An action of a ship's own turn. */
export const onTurn = ({ candidates, refuse, apply, ...rest }: BattleAction): BattleAction => ({
  ...rest,
  candidates: (battle, ship, ctx) =>
    battle.phase !== 'turns' || refuseToAct(battle, ship) ? [] : (candidates?.(battle, ship, ctx) ?? []),
  refuse: (battle, ship, command, ctx) => refuseToAct(battle, ship) ?? refuse?.(battle, ship, command, ctx),
  apply(battle, ship, command, ctx) {
    beginTurn(battle, ship, ctx);
    if (!isSinking(ship)) apply(battle, ship, command, ctx);
  },
});
