import type { DamageType } from '../../core/catalog/figures';
import { rollAttack } from '../../core/dice/d20';
import { isEnemy, reveal, unattended } from '../../core/encounter/battle';
import type { Refusal } from '../../core/encounter/combat';
import { resolveBoardingAction } from '../../core/encounter/table-actions';
import { sameHex } from '../../core/geometry/hex';
import { weaponsNamed } from '../../core/ship/fittings';
import { counted } from '../../core/words';
import type { Ctx } from '../catalog';
import { loseCrew } from '../harm/casualties';
import { rollParts } from '../harm/shots';
import { damageParts, type Mounted } from '../ship/armament';
import { crewOf } from '../ship/stats';
import { suffer } from './aftermath';
import {
  type ConcordanceEngine,
  type Fight,
  type Fighter,
  nearestEnemies,
  type Order,
  refuseTarget,
  targetOf,
  type Tie,
} from './battle';
import type { ConcordanceCommand } from './battle.shapes';
import { canFire, discharge, drawFire } from './gunnery';
import { keepsNerve } from './morale';
import { armorClass, sailorsOf } from './teams';
import { holds, otherEnd, reviewTie, tie, tieBetween } from './ties';

const RULE = 'Grappling and Boarding';
const SAILOR_BONUS = 2;
const FEET_PER_HOOK = 5;
const AXE = [{ dice: '1d6' }];

const LINES: Record<'rope' | 'chain', { ac: number; hp: number; fullFrom: DamageType[] }> = {
  rope: { ac: 12, hp: 5, fullFrom: ['acid', 'fire', 'force', 'lightning', 'piercing', 'slashing'] },
  chain: { ac: 18, hp: 20, fullFrom: ['acid', 'bludgeoning', 'cold', 'force', 'thunder'] },
};

export const hooksLeft = ({ turn }: Fight, ship: Fighter): number =>
  Math.min(sailorsOf(ship), Math.floor(ship.design.hull.lengthFt / FEET_PER_HOOK) - turn.hooksThrown);

const lineThrowers = (battle: Fight, ship: Fighter, target: Fighter, name: string, ctx: Ctx): Mounted[] =>
  weaponsNamed(ship.design.weapons, name, ctx.catalog, '/weapon').filter(
    (weapon) => weapon.entry.family === 'ballista' && canFire(battle, ship, weapon, target, ctx),
  );

/** The attack bonus of each line that is thrown or shot. */
function throwLines(
  battle: Fight,
  ship: Fighter,
  target: Fighter,
  { weapon, count = Infinity, attackBonus }: ConcordanceCommand,
  ctx: Ctx,
): number[] {
  if (weapon !== undefined) {
    return lineThrowers(battle, ship, target, weapon, ctx)
      .slice(0, count)
      .map((ballista) => discharge(battle, ship, ballista, target, {}, ctx).bonus);
  }
  const hooks = Math.min(count, hooksLeft(battle, ship));
  ship.handsUsed += hooks;
  battle.turn.hooksThrown += hooks;
  return Array<number>(hooks).fill(attackBonus ?? SAILOR_BONUS);
}

export const grapple: Order = {
  takes: ['target', 'count', 'weapon', 'attackBonus', 'chains'],
  candidates: (battle, ship) =>
    nearestEnemies(battle, ship).map(({ key, name }) => ({ label: `Throw hooks at ${name}`, target: key })),
  refuse(battle, ship, command, ctx) {
    const { weapon, count = 1, attackBonus } = command;
    const target = targetOf(battle, ship, command);
    if (target === ship || (target.out !== undefined && target.capturedBy === undefined) || !sameHex(ship, target)) {
      return {
        rule: RULE,
        message: 'Only another ship in the same hex can be grappled. Move into its hex first.',
        field: 'target',
      };
    }
    if (weapon === undefined) {
      const hooks = hooksLeft(battle, ship);
      return count <= hooks
        ? undefined
        : {
            rule: 'grapple',
            message: `Its free sailors and its rail allow ${hooks} more hooks this turn. Throw no more than that.`,
            field: 'count',
          };
    }
    if (attackBonus !== undefined)
      return {
        rule: 'grapple',
        message: 'A ballista line uses its own attack. Leave attackBonus out.',
        field: 'attackBonus',
      };
    return lineThrowers(battle, ship, target, weapon, ctx).length > 0
      ? undefined
      : { rule: 'grapple', message: 'Only a ready ballista can shoot a line. Throw hooks instead.', field: 'weapon' };
  },
  apply(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    drawFire(battle, ship, ctx, target);
    if (ship.out !== undefined) return;
    const ac = armorClass(battle, target);
    const thrown = throwLines(battle, ship, target, command, ctx);
    const caught = thrown.filter((bonus) => rollAttack(ctx.dice, 'a grappling line', bonus, ac).hit).length;
    const hold = tie(battle, ship, target);
    // Mixed lines are only as hard to cut as the weakest.
    if (caught > 0) hold.chains = Boolean(command.chains) && (hold.chains || hold.lines === 0);
    hold.lines += caught;
    reviewTie(battle, hold, ship);
    const text = `${ship.name} lands ${caught} of ${counted(thrown.length, 'line')} on ${target.name}${hold.since === undefined ? ', too few to hold it' : ', and the two are grappled'}.`;
    ctx.events?.add({ ship: ship.key, target: target.key, kind: 'grapple', rule: 'grapple', text });
  },
};

export function linesOn(battle: Fight, ship: Fighter, key?: string): Tie | undefined {
  return battle.ties.find(
    (one) => one.lines > 0 && holds(one, ship) && (key === undefined || otherEnd(battle, one, ship).key === key),
  );
}

/** One blow at a line. Damage stays on it until it parts. */
function hack(hold: Tie, { attackBonus = SAILOR_BONUS, damageDice = AXE }: ConcordanceCommand, ctx: Ctx): void {
  const { ac, hp, fullFrom } = LINES[hold.chains ? 'chain' : 'rope'];
  if (!rollAttack(ctx.dice, 'cutting a line', attackBonus, ac).hit) return;
  for (const { amount, type = 'slashing' } of rollParts(damageParts(damageDice), 'damage to a line', ctx)) {
    if (type !== 'psychic') hold.fraying += fullFrom.includes(type) ? amount : Math.floor(amount / 2);
  }
  if (hold.fraying < hp) return;
  hold.fraying = 0;
  hold.lines--;
}

export const cutGrapples: Order = {
  takes: ['target', 'count', 'attackBonus', 'damageDice'],
  candidates: () => [{ label: 'Cut the grappling lines' }],
  refuse(battle, ship, { target, count = 1, damageDice }) {
    damageParts(damageDice, '/damageDice');
    if (!linesOn(battle, ship, target))
      return { rule: 'Cutting Grapples', message: `No such lines hold ${ship.name}. Use pull-free against a ram.` };
    const free = sailorsOf(ship);
    return count <= free
      ? undefined
      : {
          rule: 'Cutting Grapples',
          message: `${free} sailors are free this turn. Send no more than that.`,
          field: 'count',
        };
  },
  apply(battle, ship, command, ctx) {
    const hold = linesOn(battle, ship, command.target);
    if (!hold) return;
    const before = hold.lines;
    for (let hands = command.count ?? sailorsOf(ship); hands > 0 && hold.lines > 0; hands--) {
      ship.handsUsed++;
      hack(hold, command, ctx);
    }
    reviewTie(battle, hold, ship);
    ctx.events?.add({
      ship: ship.key,
      kind: 'cut-grapples',
      rule: 'Cutting Grapples',
      text: `${ship.name} cuts ${before - hold.lines} of ${counted(before, 'line')}.`,
    });
  },
};

export const readyBoarders: Order = {
  takes: [],
  candidates: (battle, ship) =>
    battle.ships.some((other) => isEnemy(ship, other) && sameHex(ship, other))
      ? [{ label: 'Ready a boarding party' }]
      : [],
  refuse(battle, ship) {
    const late = battle.ties.some((one) => one.since !== undefined && holds(one, ship));
    return late || ship.boardersReady
      ? { rule: RULE, message: 'A party is readied once, before the ships are grappled. Send board when they are.' }
      : undefined;
  },
  apply(_battle, ship, _command, ctx) {
    ship.boardersReady = true;
    ctx.events?.add({ ship: ship.key, kind: 'crew', rule: RULE, text: `Boarders gather at the rail of ${ship.name}.` });
  },
};

export function refuseBoarding(battle: Fight, ship: Fighter, target: Fighter): Refusal | undefined {
  const { since, boarding } = tieBetween(battle, ship, target) ?? {};
  if (since === undefined) return { rule: RULE, message: `Grapple ${target.name} first.`, field: 'target' };
  if (boarding) return { rule: RULE, message: 'The deck fight is under way. Report it with resolve-boarding.' };
  if (since === battle.round && !ship.boardersReady)
    return { rule: RULE, message: 'Without a readied party, board in the round after grappling.' };
  if (battle.turn.balked) return { rule: RULE, message: 'The crew has refused. Try next turn.' };
  return crewOf(ship) > 0 || ship.design.spec.characters?.length
    ? refuseTarget(ship, target)
    : { rule: RULE, message: 'Nobody is left to board. Fight on with the ship.' };
}

export const board: Order = {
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
    tie(battle, ship, target).boarding = true;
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
    battle.ties
      .filter((one) => (one.boarding || one.since !== undefined) && holds(one, ship))
      .map((one) => otherEnd(battle, one, ship))
      .filter((other) => ship.out === undefined && isEnemy(ship, other)),
  loseCrew: (battle, ship, count, ctx) => suffer(battle, ship, ctx, (effects) => loseCrew(ship, count, effects, ctx)),
  end(battle, ship, opponent) {
    const hold = tieBetween(battle, ship, opponent);
    if (!hold) return;
    hold.boarding = false;
    // The victors cast a prize loose, so that it does not hold them in the rest of the battle.
    if (ship.out !== undefined || opponent.out !== undefined) Object.assign(hold, { lines: 0, rammer: undefined });
    reviewTie(battle, hold, ship);
  },
});
