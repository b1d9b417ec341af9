import { workDays } from '../../../core/calculations/repair';
import type { Workers } from '../../../core/calculations/upkeep.shapes';
import { d20Text, rollD20 } from '../../../core/dice/d20';
import { diceText, parseDice, rollDice } from '../../../core/dice/expression';
import { carryOf } from '../../../core/log/carry';
import { sumOf } from '../../../core/numbers';
import { notAllowed } from '../../../core/problem';
import type { WayfarerContext } from '../../data/context';
import { rowFor } from '../../data/printed-tables';
import type { ShipTalent } from '../../data/talents';
import type { WayfarerDesign } from '../../ship/design';
import { talentOf } from '../../ship/talents';
import { equipmentWith } from '../../ship/wood';
import type { Job, RepairInput, Work } from './repair.shapes';

const D12S: Record<string, number> = { fair: 2, good: 4, superb: 6 };
const LONGEST_DAYS = 365;
const SPARE_POINTS = 'spare-shoring-points';
const NO_PURCHASE = { boughtLb: 0, costGp: 0 };

function oneDay(checkBonus: number, { shoringBonus = 0, failedShoringDice }: ShipTalent, ctx: WayfarerContext): number {
  const check = rollD20(ctx.dice, 'shoring up', checkBonus);
  const count = D12S[rowFor('shoring-up', check.total).id] ?? 0;
  const failed = failedShoringDice ? parseDice(failedShoringDice) : { count: 0, sides: 12, bonus: 0 };
  const dice = count > 0 ? { count, sides: 12, bonus: (shoringBonus * count) / 2 } : failed;
  const restored = dice.count > 0 ? rollDice(ctx.dice, dice, 'hit points shored up') : dice.bonus;
  ctx.trace?.add(
    'shoring-up',
    `Eight hours: a check of ${d20Text(check)} restores ${diceText(dice)}${dice.count > 0 ? ` = ${restored}` : ''}.`,
  );
  return restored;
}

/** Whole loads are bought, and what is over stays aboard. */
function buyWood(lackingLb: number, ctx: WayfarerContext): { boughtLb: number; costGp: number } {
  const { woodLb = 50, costGp = 0 } = ctx.catalog.get('equipment', 'days-use-of-wood');
  const loads = Math.ceil(lackingLb / woodLb);
  ctx.trace?.add('Buying', `Beyond the wood aboard it takes ${loads} × ${costGp} gp = ${loads * costGp} gp.`);
  return { boughtLb: loads * woodLb, costGp: loads * costGp };
}

function handsAtWork(workers: readonly Workers[], ctx: WayfarerContext): number {
  const graded = workers.findIndex(({ skill, magic }) => (skill ?? magic) !== undefined);
  if (graded >= 0)
    throw notAllowed('shoring-up', 'Only dockworkers have grades. Give a count, and checkBonus.', `/workers/${graded}`);
  if (workers.length === 0) ctx.trace?.add('shoring-up', 'With no workers given, one person does the work.');
  return Math.max(
    1,
    sumOf(workers, ({ count = 1 }) => count),
  );
}

/**
 * Each worker makes one check a day, until the hull is whole or the days or the wood run out. What the last check
 * could still mend serves a repair that follows at once.
 */
export function shoreUp(
  design: WayfarerDesign,
  { points: damage, completes }: Job,
  input: RepairInput,
  ctx: WayfarerContext,
): Work {
  const { materials = 'bought', checkBonus = 0, maxDays = LONGEST_DAYS, workers = [] } = input;
  const { shoringWoodLb } = design.body;
  const loads = materials === 'none' ? Math.floor(design.woodLb / shoringWoodLb) : Infinity;
  const carry = carryOf(ctx);
  const spare = carry.get(SPARE_POINTS);
  if (loads === 0 && spare === 0)
    throw notAllowed(
      'Shoring Up',
      `Shoring up needs ${shoringWoodLb} lb of wood, and ${design.woodLb} lb are aboard.`,
      '/materials',
    );
  const talent = talentOf(input.feats, '/feats', ctx);
  const hands = handsAtWork(workers, ctx);
  if (spare > 0) ctx.trace?.add('shoring-up', `The last repair's work and wood still mend up to ${spare} more.`);
  let restored = spare;
  let checks = 0;
  for (; restored < damage && checks < Math.min(maxDays * hands, loads); checks++)
    restored += oneDay(checkBonus, talent, ctx);
  carry.set(SPARE_POINTS, completes ? 0 : Math.max(0, restored - damage), 'repair');
  if (restored < damage) ctx.warnings.add(`${damage - restored} points are still to be repaired.`);
  const woodLb = checks * shoringWoodLb;
  ctx.trace?.add('Shoring Up', `${checks} × ${shoringWoodLb} lb of wood is ${woodLb} lb.`);
  const work = { restoredHp: Math.min(damage, restored), days: workDays(checks / hands, ctx), woodLb, costGp: 0 };
  if (materials === 'gathered') return work;
  const { boughtLb, costGp } = materials === 'bought' ? buyWood(Math.max(0, woodLb - design.woodLb), ctx) : NO_PURCHASE;
  const leftLb = design.woodLb + boughtLb - woodLb;
  return { ...work, costGp, equipment: leftLb === design.woodLb ? undefined : equipmentWith(design, leftLb) };
}
