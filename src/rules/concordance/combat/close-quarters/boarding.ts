import { rollAttack } from '../../../core/dice/d20';
import { isEnemy, reveal, unattended } from '../../../core/encounter/battle';
import type { Refusal } from '../../../core/encounter/combat';
import { involves, isHeld, linkBetween, linkOn, otherEnd } from '../../../core/encounter/links';
import { hexDistance } from '../../../core/geometry/hex';
import { resolveBoardingWithPeople, settleBoarding } from '../../../core/people/table-actions';
import { hasDefenders } from '../../../core/people/vitals';
import type { ConcordanceContext } from '../../data/catalog';
import { crewAboard, trimTeams, unassigned } from '../gunnery/teams';
import { loseCrew } from '../harm/casualties';
import { crewOf } from '../../ship/stats';
import { suffer } from '../aftermath';
import {
  type ConcordanceAction,
  type ConcordanceBattle,
  type ConcordanceEngine,
  type ConcordanceShip,
  nearestEnemies,
  refuseTarget,
  targetOf,
  type Tie,
} from '../battle';
import { keepsNerve } from '../morale';
import { PEOPLE } from '../people/people-rules';
import { AXE_DIE, SAILOR_BONUS } from './grappling';
import { reviewTie, tie } from './ties';

const RULE = 'Grappling and Boarding';
/** The best printed rating: an enemy this near can be alongside in a turn. */
const ONE_MOVE_HEXES = 5;
/** One 10-foot square. */
const NETTING = { ac: 10, hp: 5 };

export const readyBoarders: ConcordanceAction = {
  takes: [],
  candidates: (battle, ship) =>
    battle.ships.some((other) => isEnemy(ship, other) && hexDistance(ship, other) <= ONE_MOVE_HEXES)
      ? [{ label: 'Ready a boarding party' }]
      : [],
  refuse(battle, ship) {
    const late = isHeld(battle, ship);
    return late || ship.boardersReady
      ? { rule: RULE, message: 'A party is readied once, before the ships are grappled. Send board when they are.' }
      : undefined;
  },
  apply(_battle, ship, _command, ctx) {
    ship.boardersReady = true;
    ctx.events?.add({ ship: ship.key, kind: 'crew', rule: RULE, text: `Boarders gather at the rail of ${ship.name}.` });
  },
};

export function refuseBoarding(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  target: ConcordanceShip,
): Refusal | undefined {
  const { since, boarding } = linkBetween(battle, ship, target) ?? {};
  if (since === undefined) return { rule: RULE, message: `Grapple ${target.name} first.`, field: 'target' };
  if (boarding) return { rule: RULE, message: 'The deck fight is under way. Report it with resolve-boarding.' };
  if (since === battle.round && !ship.boardersReady)
    return { rule: RULE, message: 'Without a readied party, board in the round after grappling.' };
  if (battle.turn.balked) return { rule: RULE, message: 'The crew will not cross again this turn. Try on the next.' };
  return crewOf(ship) > 0 || hasDefenders(ship)
    ? refuseTarget(ship, target)
    : { rule: RULE, message: 'Nobody is left to board. Fight on with the ship.' };
}

/** Each boarder swings an axe at one square, until it parts. */
function cutNetting(battle: ConcordanceBattle, ship: ConcordanceShip, hold: Tie, ctx: ConcordanceContext): void {
  const { netting } = hold;
  if (netting?.cutter !== ship.index) return;
  const dice = ctx.dice.of(ship);
  for (let hands = ship.boarders; hands > 0 && netting.hp > 0; hands--) {
    const { hit, critical } = rollAttack(dice, 'cutting netting', SAILOR_BONUS, NETTING.ac);
    if (hit) netting.hp -= dice.sum(critical ? 2 : 1, AXE_DIE, 'damage to netting');
  }
  const { key: target, name } = otherEnd(battle, hold, ship);
  const text =
    netting.hp > 0
      ? `The netting of ${name} holds. Only piercing weapons reach through it, with disadvantage.`
      : `The boarders cut through the netting of ${name}.`;
  ctx.events?.add({ ship: ship.key, target, kind: netting.hp > 0 ? 'net-holds' : 'net-cut', rule: 'Hull Armor', text });
  if (netting.hp <= 0) hold.netting = undefined;
}

/** With nobody at the table to play it, the quick rules settle the fight once the party is through any netting. */
function pressOn(battle: ConcordanceBattle, ship: ConcordanceShip, hold: Tie, ctx: ConcordanceContext): void {
  cutNetting(battle, ship, hold, ctx);
  if (hold.boarder !== ship.index || !unattended(battle) || (hold.netting && ship.boarders > 0)) return;
  battle.turn.balked = true;
  settleBoarding(resolveBoarding, battle, ship, otherEnd(battle, hold, ship), ctx);
}

function recallBoarders(battle: ConcordanceBattle, ship: ConcordanceShip, ctx: ConcordanceContext): void {
  if (ship.boarders === 0 || linkOn(battle, ship, 'boarding')) return;
  ship.boarders = 0;
  if (ship.out === undefined)
    ctx.events?.add({
      ship: ship.key,
      kind: 'crew',
      rule: RULE,
      text: `The boarders return to ${ship.name}.`,
    });
}

/** As the turn starts, a party that is away hacks on at any netting, or comes home if its fight is over. */
export function pressBoarding(battle: ConcordanceBattle, ship: ConcordanceShip, ctx: ConcordanceContext): void {
  for (const hold of battle.links) pressOn(battle, ship, hold, ctx);
  recallBoarders(battle, ship, ctx);
}

export const board: ConcordanceAction = {
  takes: ['target', 'dangerous', 'crew'],
  candidates: (battle, ship) =>
    nearestEnemies(battle, ship).map(({ key, name }) => ({ label: `Board ${name}`, target: key })),
  refuse(battle, ship, command) {
    const refusal = refuseBoarding(battle, ship, targetOf(battle, ship, command));
    const most = crewAboard(ship) - ship.firefighters;
    if (refusal || (command.crew ?? 0) <= most) return refusal;
    return { rule: RULE, message: `${most} of the crew can go. Send that many or fewer.`, field: 'crew' };
  },
  apply(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    if (command.dangerous && !ship.fearless && !keepsNerve(ship, 'a dangerous boarding', ctx)) {
      battle.turn.balked = true;
      return;
    }
    const hold = tie(battle, ship, target);
    hold.boarding = true;
    hold.boarder = ship.index;
    reviewTie(battle, hold, ship);
    const party = command.crew ?? unassigned(ship);
    ship.boardersReady = false;
    ship.boarders += party;
    trimTeams(ship);
    if (target.design.netted) hold.netting = { cutter: ship.index, hp: NETTING.hp };
    reveal(ship, target.side);
    reveal(target, ship.side);
    const netting = target.design.netted ? ', and must cut through its netting' : '';
    ctx.events?.add({
      ship: ship.key,
      target: target.key,
      kind: 'boarding',
      rule: RULE,
      text: `The crew of ${ship.name} boards ${target.name}${netting}.`,
      detail: `The party is ${party} strong.`,
    });
    pressOn(battle, ship, hold, ctx);
  },
};

export const resolveBoarding = resolveBoardingWithPeople<ConcordanceEngine>(PEOPLE, RULE, {
  opponents: (battle, ship) =>
    battle.links
      .filter((one) => (one.boarding || one.since !== undefined) && involves(one, ship))
      .map((one) => otherEnd(battle, one, ship))
      .filter((other) => ship.out === undefined && isEnemy(ship, other)),
  loseCrew(battle, ship, count, ctx) {
    ship.boarders = Math.max(0, ship.boarders - count);
    suffer(battle, ship, ctx, (effects) => loseCrew(ship, count, effects, ctx));
  },
  end(battle, ship, opponent, ctx) {
    const hold = linkBetween(battle, ship, opponent);
    if (hold) {
      hold.boarding = false;
      hold.netting = hold.boarder = undefined;
      reviewTie(battle, hold, ship);
    }
    for (const one of [ship, opponent]) recallBoarders(battle, one, ctx);
  },
});
