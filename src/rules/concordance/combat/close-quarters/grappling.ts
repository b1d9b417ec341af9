import type { DamageType } from '../../../core/catalog/figures';
import { rollAttack } from '../../../core/dice/d20';
import { isEnemy } from '../../../core/encounter/battle';
import { involves, otherEnd, linkBetween } from '../../../core/encounter/links';
import { sameHex } from '../../../core/geometry/hex';
import { repeated } from '../../../core/objects';
import { weaponsNamed } from '../../../core/ship/fittings';
import { counted } from '../../../core/words';
import type { ConcordanceContext } from '../../data/catalog';
import { canFire } from '../gunnery/readiness';
import { rollParts } from '../harm/shots';
import { damageParts, type MountedWeapon } from '../../ship/armament';
import {
  type ConcordanceBattle,
  type ConcordanceShip,
  nearestEnemies,
  type ConcordanceAction,
  targetOf,
  type Tie,
} from '../battle';
import type { ConcordanceCommand } from '../battle.shapes';
import { discharge, drawFire } from '../gunnery/gunnery';
import { answersProne, armorClass, freeHands } from '../gunnery/teams';
import { linesNeeded, reviewTie, tie } from './ties';

const RULE = 'Grappling and Boarding';
export const SAILOR_BONUS = 2;
const FEET_PER_HOOK = 5;
export const AXE_DIE = 6;
const AXE = [{ dice: `1d${AXE_DIE}` }];

const LINES: Record<'rope' | 'chain', { ac: number; hp: number; fullFrom: DamageType[] }> = {
  rope: { ac: 12, hp: 5, fullFrom: ['acid', 'fire', 'force', 'lightning', 'piercing', 'slashing'] },
  chain: { ac: 18, hp: 20, fullFrom: ['acid', 'bludgeoning', 'cold', 'force', 'thunder'] },
};

type Throw = Pick<ConcordanceCommand, 'weapon' | 'count' | 'attackBonus' | 'chains'>;

export const mostHooks = ({ design }: ConcordanceShip): number => Math.floor(design.hull.lengthFt / FEET_PER_HOOK);

export const hooksLeft = (battle: ConcordanceBattle, ship: ConcordanceShip): number =>
  Math.min(freeHands(battle, ship), mostHooks(ship) - ship.hooksThrown);

const lineThrowers = (
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  target: ConcordanceShip,
  name: string,
  ctx: ConcordanceContext,
): MountedWeapon[] =>
  weaponsNamed(ship.design.weapons, name, ctx.catalog, '/weapon').filter(
    (weapon) => weapon.entry.family === 'ballista' && canFire(battle, ship, weapon, target, ctx),
  );

/** The attack bonus of each line that is thrown or shot. */
function throwLines(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  target: ConcordanceShip,
  { weapon, count = Infinity, attackBonus }: Throw,
  ctx: ConcordanceContext,
): number[] {
  if (weapon !== undefined) {
    return lineThrowers(battle, ship, target, weapon, ctx)
      .slice(0, count)
      .map((ballista) => discharge(battle, ship, ballista, target, {}, ctx).bonus);
  }
  const hooks = Math.min(count, hooksLeft(battle, ship));
  ship.handsUsed += hooks;
  ship.hooksThrown += hooks;
  return repeated(attackBonus ?? SAILOR_BONUS, hooks);
}

function castLines(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  target: ConcordanceShip,
  command: Throw,
  ctx: ConcordanceContext,
): void {
  const ac = armorClass(battle, target);
  const thrown = throwLines(battle, ship, target, command, ctx);
  const advantage = answersProne(battle, ship) ? 'disadvantage' : undefined;
  const caught = thrown.filter(
    (bonus) => rollAttack(ctx.dice.of(ship), 'a grappling line', bonus, ac, advantage).hit,
  ).length;
  const hold = tie(battle, ship, target);
  // Mixed lines are only as hard to cut as the weakest.
  if (caught > 0) hold.chains = Boolean(command.chains) && (hold.chains || hold.lines === 0);
  hold.lines += caught;
  reviewTie(battle, hold, ship);
  const result = hold.since === undefined ? 'too few to hold it' : 'and the two are grappled';
  ctx.events?.add({
    ship: ship.key,
    target: target.key,
    kind: 'grapple',
    rule: 'grapple',
    text: `${ship.name} lands ${caught} of ${counted(thrown.length, 'line')} on ${target.name}, ${result}.`,
    detail: `A line must meet AC ${ac}${advantage ? ', thrown prone with disadvantage' : ''}, and ${linesNeeded(ship, target)} hold the ships.`,
  });
}

/** A mover that makes to leave a hex without having rammed or grappled is hooked by each enemy there with boarders ready. */
export function snare(battle: ConcordanceBattle, mover: ConcordanceShip, ctx: ConcordanceContext): void {
  if (battle.turn.charged || mover.hooksThrown > 0) return;
  for (const ship of battle.ships) {
    if (!ship.boardersReady || ship.out !== undefined || !isEnemy(ship, mover) || !sameHex(ship, mover)) continue;
    if (!ship.holdsFire && hooksLeft(battle, ship) > 0 && linkBetween(battle, ship, mover)?.since === undefined)
      castLines(battle, ship, mover, {}, ctx);
  }
}

export const grapple: ConcordanceAction = {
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
    castLines(battle, ship, target, command, ctx);
  },
};

export function linesOn(battle: ConcordanceBattle, ship: ConcordanceShip, key?: string): Tie | undefined {
  return battle.links.find(
    (one) => one.lines > 0 && involves(one, ship) && (key === undefined || otherEnd(battle, one, ship).key === key),
  );
}

/** One blow at a line. Damage stays on it until it parts. */
function hack(
  hold: Tie,
  { attackBonus = SAILOR_BONUS, damageDice = AXE }: ConcordanceCommand,
  ctx: ConcordanceContext,
): void {
  const { ac, hp, fullFrom } = LINES[hold.chains ? 'chain' : 'rope'];
  const { hit, critical } = rollAttack(ctx.dice, 'cutting a line', attackBonus, ac);
  if (!hit) return;
  for (const { amount, type = 'slashing' } of rollParts(
    damageParts(damageDice),
    'damage to a line',
    ctx.dice,
    critical ? 2 : 1,
  )) {
    if (type !== 'psychic') hold.fraying += fullFrom.includes(type) ? amount : Math.floor(amount / 2);
  }
  if (hold.fraying < hp) return;
  hold.fraying = 0;
  hold.lines--;
}

export const cutGrapples: ConcordanceAction = {
  takes: ['target', 'count', 'attackBonus', 'damageDice'],
  candidates: () => [{ label: 'Cut the grappling lines' }],
  refuse(battle, ship, { target, count = 1, damageDice }) {
    damageParts(damageDice, '/damageDice');
    if (!linesOn(battle, ship, target))
      return { rule: 'Cutting Grapples', message: `No such lines hold ${ship.name}. Use pull-free against a ram.` };
    const free = freeHands(battle, ship);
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
    for (let hands = command.count ?? freeHands(battle, ship); hands > 0 && hold.lines > 0; hands--) {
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
