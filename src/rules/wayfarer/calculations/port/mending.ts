import { diceText, rollDice } from '../../../core/dice/expression';
import { carryOf } from '../../../core/log/carry';
import { invalidRequest, notAllowed } from '../../../core/problem';
import { counted, listed } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import { MENDABLE_TYPES } from '../../data/damage-types';
import { weaponKeyed } from '../../ship/armament';
import type { WayfarerDesign } from '../../ship/design';
import type { Job, RepairInput, Work } from './repair.shapes';

const LONGEST_DAYS = 30;

/** An entry that leaves a hit partly undone leaves the rest of it, and of the last casting, to one that follows at once. */
function castUntilMended(
  damage: number,
  input: RepairInput,
  ctx: WayfarerContext,
  goesOn = false,
): { restored: number; days: number } {
  const { mendedHit, spellcastingModifier: bonus = 0, maxDays = LONGEST_DAYS } = input;
  if (!mendedHit)
    throw invalidRequest('Mending needs mendedHit: the amount and type of the hit that it undoes.', '/mendedHit');
  if (!mendedHit.type || !MENDABLE_TYPES.includes(mendedHit.type)) {
    throw notAllowed('mending', `Mending undoes only ${listed(MENDABLE_TYPES, 'or')} damage.`, '/mendedHit/type');
  }
  const carry = carryOf(ctx);
  const hit = `mending-${input.weapon ?? 'hull'}-${mendedHit.amount}`;
  const left = carry.get(hit) || mendedHit.amount;
  const most = Math.min(damage, left);
  const dice = { count: 1, sides: 8, bonus };
  let total = carry.get(`spare-${hit}`);
  let hours = 0;
  for (; total < most && hours < maxDays * 24; hours++) total += rollDice(ctx.dice, dice, 'Mending');
  const restored = Math.min(most, total);
  const rest = goesOn || restored < damage ? left - restored : 0;
  carry.set(hit, rest, 'repair');
  carry.set(`spare-${hit}`, rest && total - restored, 'repair');
  ctx.trace?.add(
    'mending',
    `${diceText(dice)} an hour for ${counted(hours, 'hour')} comes to ${total}, and restores ${restored} of at most ${most}.`,
  );
  return { restored, days: hours / 24 };
}

export function mend(
  { weapons, condition }: WayfarerDesign,
  { points, completes }: Job,
  input: RepairInput,
  ctx: WayfarerContext,
): Work {
  if (input.weapon === undefined) {
    const { restored, days } = castUntilMended(points, input, ctx, !completes);
    return { restoredHp: restored, days, costGp: 0 };
  }
  const { key, fullHp: full } = weaponKeyed(weapons, input.weapon, '/weapon');
  const { hp = full, ruined } = condition.weapons?.find((one) => one.key === key) ?? {};
  if (ruined) throw notAllowed('mending', `${key} is scrap, and past mending.`, '/weapon');
  const { restored, days } = castUntilMended(full - hp, input, ctx);
  const mended = condition.weapons?.map((state) => (state.key === key ? { ...state, hp: hp + restored } : state));
  return { restoredHp: 0, weaponHp: restored, days, costGp: 0, weapons: mended };
}
