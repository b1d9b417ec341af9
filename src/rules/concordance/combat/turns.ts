import { decided, nextRound } from '../../core/encounter/battle';
import { nextTurn, shipInTurn } from '../../core/encounter/turn-order';
import { endPeoplesTurn } from '../../core/people/wounds';
import type { ConcordanceContext } from '../data/catalog';
import { seatOf, shipRating } from '../ship/stats';
import { type ConcordanceAction, type ConcordanceBattle, type ConcordanceShip, noHelpers, type Turn } from './battle';
import { CLOCK } from './conditions';
import { drawFire } from './gunnery/gunnery';
import { flyStrays } from './gunnery/strays';
import { workWeapons } from './gunnery/teams';
import { weatherDebris } from './hazards';
import { testMorale } from './morale';
import { captor, drift, isCaptorHidden } from './movement/movement';
import { PEOPLE } from './people/people-rules';

const NOBODY: readonly ConcordanceShip[] = [];

export const newTurn = (): Turn => ({
  ratingSpent: 0,
  pointsSpent: 0,
  turnsUnpaid: 0,
  hexesMoved: 0,
  run: 0,
  open: false,
  powered: false,
  clear: false,
  captorHidden: false,
  steered: false,
  stopped: false,
  contact: false,
  charged: false,
  strained: false,
  balked: false,
  singed: false,
  debrisHexes: 0,
  hexesDrifted: 0,
  acted: [],
});

export function waitingOn(battle: ConcordanceBattle): readonly ConcordanceShip[] {
  const ship = battle.turn.open ? shipInTurn(battle) : undefined;
  return ship && ship.out === undefined ? [ship] : NOBODY;
}

function beginTurn(battle: ConcordanceBattle, ship: ConcordanceShip, ctx: ConcordanceContext): void {
  const turn = (battle.turn = newTurn());
  ctx.dice.handTo(ship);
  flyStrays(battle, ship, ctx);
  if (ship.out !== undefined) return;
  ctx.events?.add({
    ship: ship.key,
    kind: 'turn',
    rule: 'The Turn Sequence and Initiative',
    text: `${ship.name} takes its turn.`,
  });
  CLOCK.startTurn(battle, ship, ctx);
  if (ship.out !== undefined) return;
  if (ship.design.spec.characters) ship.helpers = noHelpers();
  turn.open = true;
  turn.powered = !ship.stalled && shipRating(ship) > 0;
  turn.clear = !captor(battle, ship, ctx);
  // Only a player needs to know, and no ship that the autopilot plays keeps the turn.
  turn.captorHidden = !ship.autopilot && isCaptorHidden(battle, ship, ctx);
  ship.stalled = false;
  if (!turn.powered) drift(battle, ship, ctx);
  workWeapons(ship, ctx);
}

/** Starts the next ship's turn, closing the round first where it is over. */
export function advance(battle: ConcordanceBattle, ctx: ConcordanceContext): void {
  battle.turn.open = false;
  let ship = nextTurn(battle);
  if (!ship) {
    testMorale(battle, ctx);
    CLOCK.endRound(battle);
    if (decided(battle) || !nextRound(battle)) return;
    ship = nextTurn(battle);
  }
  if (ship) beginTurn(battle, ship, ctx);
}

export const endTurn: ConcordanceAction = {
  takes: [],
  candidates: () => [{ label: 'End the turn' }],
  apply(battle, ship, _command, ctx) {
    const { turn } = battle;

    const speed = turn.hexesMoved + turn.hexesDrifted;
    drawFire(battle, ship, ctx);
    if (ship.out === undefined) weatherDebris(battle, ship, turn.debrisHexes, speed, ctx);
    if (speed === 0) ship.driftHexes = 0;
    ship.hovering = speed === 0;
    ship.handsUsed = ship.hooksThrown = 0;
    CLOCK.endTurn(battle, ship, ctx);
    endPeoplesTurn(battle, ship, ctx);
    if (ship.seat !== seatOf(ship)) PEOPLE.afterHarm?.(battle, ship, ctx);
    turn.open = false;
  },
};
