import { isEnemy, reveal, unattended } from '../../../core/encounter/battle';
import type { Refusal } from '../../../core/encounter/combat';
import { involves, isHeld, linkBetween, otherEnd } from '../../../core/encounter/links';
import { resolveBoardingAction } from '../../../core/encounter/table-actions';
import { hexDistance } from '../../../core/geometry/hex';
import { loseCrew } from '../harm/casualties';
import { crewOf } from '../../ship/stats';
import { suffer } from '../aftermath';
import {
  type ConcordanceEngine,
  type ConcordanceBattle,
  type ConcordanceShip,
  nearestEnemies,
  type ConcordanceAction,
  refuseTarget,
  targetOf,
} from '../battle';
import { keepsNerve } from '../morale';
import { reviewTie, tie } from './ties';

const RULE = 'Grappling and Boarding';
/** The best printed rating: an enemy this near can be alongside in a turn. */
const ONE_MOVE_HEXES = 5;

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
  if (battle.turn.balked) return { rule: RULE, message: 'The crew has refused. Try next turn.' };
  return crewOf(ship) > 0 || ship.design.spec.characters?.length
    ? refuseTarget(ship, target)
    : { rule: RULE, message: 'Nobody is left to board. Fight on with the ship.' };
}

export const board: ConcordanceAction = {
  takes: ['target', 'dangerous'],
  candidates: (battle, ship) =>
    nearestEnemies(battle, ship).map(({ key, name }) => ({ label: `Board ${name}`, target: key })),
  refuse: (battle, ship, command) => refuseBoarding(battle, ship, targetOf(battle, ship, command)),
  apply(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    if (command.dangerous && !ship.fearless && !keepsNerve(ship, 'a dangerous boarding', ctx)) {
      battle.turn.balked = true;
      return;
    }
    const hold = tie(battle, ship, target);
    hold.boarding = true;
    reviewTie(battle, hold, ship);
    ship.boardersReady = false;
    reveal(ship, target.side);
    reveal(target, ship.side);
    const netting = target.design.netted ? ', and must cut through its netting' : '';
    ctx.events?.add({
      ship: ship.key,
      target: target.key,
      kind: 'boarding',
      rule: RULE,
      text: `The crew of ${ship.name} boards ${target.name}${netting}.`,
    });
    if (unattended(battle)) battle.outcome = { reason: 'boarded' };
  },
};

export const resolveBoarding = resolveBoardingAction<ConcordanceEngine>(RULE, {
  opponents: (battle, ship) =>
    battle.links
      .filter((one) => (one.boarding || one.since !== undefined) && involves(one, ship))
      .map((one) => otherEnd(battle, one, ship))
      .filter((other) => ship.out === undefined && isEnemy(ship, other)),
  loseCrew: (battle, ship, count, ctx) => suffer(battle, ship, ctx, (effects) => loseCrew(ship, count, effects, ctx)),
  end(battle, ship, opponent) {
    const hold = linkBetween(battle, ship, opponent);
    if (!hold) return;
    hold.boarding = false;

    reviewTie(battle, hold, ship);
  },
});
