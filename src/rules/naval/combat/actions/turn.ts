import { isEnemy, knockOut } from '../../../core/encounter/battle';
import { isHeld } from '../../../core/encounter/links';
import { endPeoplesTurn } from '../../../core/people/wounds';
import { counted } from '../../../core/words';
import { HEADINGS } from '../../data/headings';
import { isSinking } from '../../ship/stats';
import { stallReloading } from '../batteries';
import type { BattleAction, NavalBattle, NavalShip } from '../battle';
import { type NavalCommand, PIVOTS } from '../battle.shapes';
import { takeStock } from '../casualties';
import { fightFire } from '../harm/fire';
import { beginTurn, isUp, onTurn, passTurn, refuseToAct } from '../rounds';
import { rideCurrent } from '../sailing/current';
import { BEARINGS, distance, pivot, type Pose, poseOf, setPose, shift, squareOf } from '../sailing/grid';
import { reportMove, runUncontrolled } from '../sailing/movement';
import { refuseToMove } from '../sailing/sailing-actions';
import { blocker } from '../sea';

const WITHDRAWS_BEYOND = 30;

/** A ship that has not sailed runs on uncontrolled. One whose turn is yet to come only declines the upper hand. */
export const endTurn: BattleAction = {
  takes: [],
  candidates: (battle, ship) => [{ label: isUp(battle, ship) ? 'End the turn' : 'Decline the upper hand' }],
  apply(battle, ship, _command, ctx) {
    if (!isUp(battle, ship)) {
      battle.phase = 'turns';
      return;
    }
    beginTurn(battle, ship, ctx);
    if (!battle.turn.sailed && !isSinking(ship) && !refuseToMove(battle, ship)) runUncontrolled(battle, ship, ctx);
    stallReloading(battle, ship);
    ship.handsBusy = 0;
    endPeoplesTurn(battle, ship, ctx);
    rideCurrent(battle, ship, ctx);
    ship.newPilot = false;
    passTurn(battle);
  },
};

/** Where the steps of the upper hand lead, or nothing if one enters an occupied square. */
function poseAfterSteps(
  battle: NavalBattle,
  ship: NavalShip,
  { shifts = [], pivots = [] }: Pick<NavalCommand, 'shifts' | 'pivots'>,
): Pose | undefined {
  const pose = poseOf(ship);
  for (const bearing of shifts) {
    shift(pose, bearing);
    if (blocker(battle, ship, pose)) return undefined;
  }
  for (const side of pivots) {
    pivot(pose, side === 'port' ? -1 : 1);
    if (blocker(battle, ship, pose)) return undefined;
  }
  return pose;
}

export const upperHand: BattleAction = {
  takes: ['shifts', 'pivots'],
  *candidates(battle, ship) {
    const { phase, upperHandSteps } = battle;
    if (phase !== 'upper-hand') return;
    if (isUp(battle, ship)) yield { label: 'Decline the upper hand' };
    for (const side of PIVOTS) yield { label: `Turn to ${side}`, pivots: [side] };
    if (upperHandSteps > 1) for (const side of PIVOTS) yield { label: `Turn about, to ${side}`, pivots: [side, side] };
    for (const squares of new Set([1, upperHandSteps])) {
      for (const [bearing, name] of BEARINGS.entries()) {
        yield { label: `Shift ${counted(squares, 'square')} ${name}`, shifts: Array<number>(squares).fill(bearing) };
      }
    }
  },
  refuse(battle, ship, command) {
    const rule = HEADINGS.upperHand;
    const { shifts, pivots } = command;
    const field = pivots ? 'pivots' : 'shifts';
    if (battle.phase !== 'upper-hand')
      return { rule, message: 'The upper hand is spent as the round opens. Take a sailing action.' };
    if (shifts && pivots)
      return { rule, field, message: 'The steps are all shifts or all turns. Give just one of the two.' };
    if ((shifts ?? pivots ?? []).length > battle.upperHandSteps) {
      return {
        rule,
        field,
        message: `${ship.name} won ${counted(battle.upperHandSteps, 'step')}. Take no more than that.`,
      };
    }
    if (poseAfterSteps(battle, ship, command)) return undefined;
    return { rule: 'upper-hand-many', field, message: 'A step cannot enter an occupied square. Go another way.' };
  },
  apply(battle, ship, command, ctx) {
    battle.phase = 'turns';
    if (!command.shifts && !command.pivots) return;
    const bow = poseOf(ship);
    const path = ctx.events && command.shifts?.map((bearing) => (shift(bow, bearing), squareOf(bow)));
    setPose(ship, poseAfterSteps(battle, ship, command) ?? ship);
    takeStock(battle, ship, ctx);
    reportMove(ship, path, HEADINGS.upperHand, ctx);
  },
};

export const extinguish: BattleAction = {
  takes: [],
  candidates: () => [{ label: 'All hands fight the fire' }],
  refuse(battle, ship) {
    if (!ship.onFire) return { rule: HEADINGS.fire, message: `${ship.name} is not on fire. Choose another action.` };
    const late = {
      rule: 'fire-timing',
      message: 'Fighting a fire takes the whole round. Make it the first command of the next turn.',
    };
    return refuseToAct(battle, ship) ?? (battle.turn.begun ? late : undefined);
  },
  apply(battle, ship, _command, ctx) {
    battle.turn.fightingFire = true;
    // Nobody reloads this round.
    ship.readyRound = ship.readyRound.map((round) => (round > battle.round ? round + 1 : round));
    fightFire(ship, ctx);
    beginTurn(battle, ship, ctx);
    if (!isSinking(ship) && !refuseToMove(battle, ship)) runUncontrolled(battle, ship, ctx);
  },
};

export const isClearAway = (battle: NavalBattle, ship: NavalShip): boolean =>
  battle.ships.every((other) => !isEnemy(ship, other) || distance(ship, other) > WITHDRAWS_BEYOND);

export const withdraw = onTurn({
  takes: [],
  candidates: () => [{ label: 'Withdraw from the battle' }],
  refuse(battle, ship) {
    if (isHeld(battle, ship)) return refuseToMove(battle, ship);
    return isClearAway(battle, ship)
      ? undefined
      : { rule: 'withdraw', message: `An enemy is within ${WITHDRAWS_BEYOND} squares. Sail further off first.` };
  },
  apply(battle, ship, _command, ctx) {
    knockOut(battle, ship, 'escaped', 'withdraw', ctx);
  },
});
