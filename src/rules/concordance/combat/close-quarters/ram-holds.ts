import { d20Text, rollCheck } from '../../../core/dice/d20';
import { involves, otherEnd } from '../../../core/encounter/links';
import type { ConcordanceContext } from '../../data/catalog';
import type { RamFigures } from '../../data/weapons';
import { byHitPoints } from '../harm/ram';
import { helmBonus } from '../../ship/stats';
import type { ConcordanceBattle, ConcordanceShip, ConcordanceAction, Tie } from '../battle';
import { freeHands, pointsOf } from '../gunnery/teams';
import { ratingLeft, ratingOf } from '../movement/course';
import { reviewTie } from './ties';

const RULE = 'Ram Types';

const figuresOf = (battle: ConcordanceBattle, { rammer = -1 }: Tie): RamFigures =>
  battle.ships[rammer]?.design.ram?.ram ?? {};

/** A ram that this ship could pull clear of: any but its own grappling ram. */
export const stuckRam = (battle: ConcordanceBattle, ship: ConcordanceShip): Tie | undefined =>
  battle.links.find(
    (tie) =>
      tie.rammer !== undefined &&
      involves(tie, ship) &&
      !(tie.rammer === ship.index && figuresOf(battle, tie).grapples),
  );

const ownGrip = (battle: ConcordanceBattle, ship: ConcordanceShip): Tie | undefined =>
  battle.links.find((tie) => tie.rammer === ship.index && figuresOf(battle, tie).grapples);

function letGo(
  battle: ConcordanceBattle,
  tie: Tie,
  ship: ConcordanceShip,
  ctx: ConcordanceContext,
  reset = false,
): void {
  const rammer = battle.ships[tie.rammer ?? -1];
  const ram = rammer?.design.ram;
  if (rammer && ram && !reset) rammer.progress[ram.index] = 0;
  const other = otherEnd(battle, tie, ship);
  tie.rammer = undefined;
  tie.releaseActions = 0;
  reviewTie(battle, tie, ship);
  ctx.events?.add({
    ship: ship.key,
    target: other.key,
    kind: 'released',
    rule: RULE,
    text: `The ram between ${ship.name} and ${other.name} comes free.`,
  });
}

export const pullFree: ConcordanceAction = {
  takes: [],
  candidates: () => [{ label: 'Pull free of the ram' }],
  refuse(battle, ship) {
    const tie = stuckRam(battle, ship);
    if (!tie)
      return {
        rule: RULE,
        message: `No ram holds ${ship.name}. Use cut-grapples for lines, or release-ram for its own grappling ram.`,
      };
    if (battle.turn.strained || battle.turn.stopped)
      return { rule: 'ram-lock', message: 'It can try no more this turn. Try on the next.' };
    const { separateCost = 1 } = figuresOf(battle, tie);
    const left = ratingLeft(battle.turn, { rating: ratingOf(battle, ship), points: pointsOf(ship) });
    return left >= separateCost
      ? undefined
      : { rule: RULE, message: `Pulling free takes ${separateCost} SR. Try when there is that much.` };
  },
  apply(battle, ship, _command, ctx) {
    const tie = stuckRam(battle, ship);
    if (!tie) return;
    const { separateDc = 10, separateCost = 1 } = figuresOf(battle, tie);
    battle.turn.strained = true;
    battle.turn.ratingSpent += separateCost;
    const check = rollCheck(ctx.dice, 'pulling free', helmBonus(ship, 'checkBonus'), separateDc);
    const detail = `It rolls ${d20Text(check)} against DC ${separateDc}.`;
    ctx.events?.add({
      ship: ship.key,
      kind: 'check',
      rule: 'ram-lock',
      text: `${ship.name} spends ${separateCost} SR to pull free.`,
      detail,
    });
    if (check.success) letGo(battle, tie, ship, ctx);
  },
};

const teamOf = ({ teams, design }: ConcordanceShip): number => teams[design.ram?.index ?? -1] ?? 0;

export const releaseRam: ConcordanceAction = {
  takes: [],
  candidates: () => [{ label: 'Release the grappling ram' }],
  refuse(battle, ship) {
    if (!ownGrip(battle, ship))
      return { rule: RULE, message: `${ship.name} holds nothing in a grappling ram. Use pull-free or cut-grapples.` };
    const idle = !battle.turn.strained && teamOf(ship) + freeHands(battle, ship) > 0;
    return idle ? undefined : { rule: 'grappling-ram', message: 'No hands are free for it. Try next turn.' };
  },
  apply(battle, ship, _command, ctx) {
    const tie = ownGrip(battle, ship);
    if (!tie) return;
    const resets = byHitPoints(ctx);
    const needed = (resets ? ship.design.ram?.crew : figuresOf(battle, tie).releaseActions) ?? 1;
    const sailors = Math.min(freeHands(battle, ship), Math.max(0, needed - tie.releaseActions - teamOf(ship)));
    battle.turn.strained = true;
    ship.handsUsed += sailors;
    tie.releaseActions += teamOf(ship) + sailors;
    if (tie.releaseActions >= needed) letGo(battle, tie, ship, ctx, resets);
    else
      ctx.events?.add({
        ship: ship.key,
        kind: 'crew',
        rule: 'grappling-ram',
        text: `${ship.name} works to open its ram.`,
      });
  },
};
