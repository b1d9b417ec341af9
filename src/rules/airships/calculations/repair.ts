import { calculation } from '../../core/calculations/calculation';
import { mendsEverything, repairJob } from '../../core/calculations/repair';
import { MOST_DAYS, repairAnswer, repairInput } from '../../core/calculations/upkeep.shapes';
import { carryOf } from '../../core/log/carry';
import { invalidRequest, notAllowed } from '../../core/problem';
import { Choice, Int } from '../../core/shapes/fields';
import { omit } from '../../core/shapes/shape';
import { counted } from '../../core/words';
import type { AirshipsContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { BATTERY } from '../ship/examples';
import { AirshipsCondition, AirshipsSpec } from '../ship/ship.shapes';
import { shipAt } from '../ship/state';
import { conditionOf, isDowned, MAX_HP } from '../ship/status';

const METHODS = ['shipyard', 'underway', 'magic'] as const;

class RepairInput extends omit(repairInput(AirshipsSpec), 'riggingDamage') {
  @Choice('How the ship is mended.', 'RepairMethod', METHODS, { default: 'underway' })
  method?: (typeof METHODS)[number];
  @Int('For magic: the hit points that it restores.', { min: 1 }) magicHp?: number;
  @Int('The days to be had. Left out, as many as it takes.', { max: MOST_DAYS }) days?: number;
}

function mend(
  damage: number,
  { method = 'underway', materials, magicHp, days: mostDays = Infinity }: RepairInput,
  ctx: AirshipsContext,
) {
  if ((method === 'magic') !== (magicHp !== undefined))
    throw invalidRequest('magicHp and the method magic go together.', '/magicHp');
  if (magicHp !== undefined) {
    ctx.trace?.add('repair', `Magic restores up to ${magicHp} of ${damage} lost hit points at once.`);
    return { restoredHp: Math.min(damage, magicHp), days: 0 };
  }
  if (materials === 'none') throw notAllowed('repair', 'Without materials only magic repairs a ship.', '/materials');
  const carry = carryOf(ctx);
  const spareId = `spare-${method}-points`;
  let worked = carry.get(spareId);
  let days = 0;
  for (; worked < damage && days < mostDays; days++)
    worked += method === 'shipyard' ? ctx.dice.sum(1, 4, 'a day in the shipyard') : 1;
  const restoredHp = Math.min(damage, worked);
  carry.set(spareId, worked - restoredHp, 'repair');
  const rate = method === 'shipyard' ? '1d4 a day in a shipyard' : '1 a day';
  ctx.trace?.add(
    HEADINGS.repair,
    `At ${rate}, ${counted(days, 'day')} restore ${restoredHp} of ${damage} lost hit points.`,
  );
  return { restoredHp, days };
}

export const repair = calculation({
  summary: 'How long a repair takes, what it costs and what it restores.',
  input: RepairInput,
  answer: repairAnswer(AirshipsCondition),
  examples: [{ ship: BATTERY, hullDamage: 7, method: 'shipyard' }],
  run(input, ctx: AirshipsContext) {
    const design = shipAt('ship', input.ship, ctx).design;
    const { status } = design;
    // A house rule lets damage pass the ship's hit points.
    const maxHp = Math.max(MAX_HP, status.damage, input.hullDamage ?? 0);
    const job = repairJob({ hp: maxHp - status.damage, maxHp }, input.hullDamage, 'hullDamage', ctx);
    status.damage = maxHp - job.hp;
    if (isDowned(design, status, ctx)) throw notAllowed('repair', 'A downed ship cannot be repaired.', '/ship');
    const onlyRams = mendsEverything(input.hullDamage) && status.damage === 0 && status.lostRams.length > 0;
    const work = mend(onlyRams ? 1 : job.points, input, ctx);
    const restoredHp = onlyRams ? 0 : work.restoredHp;
    status.damage -= restoredHp;
    if (status.disabled && (restoredHp > 0 || status.damage === 0)) {
      status.disabled = false;
      ctx.trace?.add('recovery', 'The ship is no longer disabled.');
    }
    if (status.damage === 0 && work.restoredHp > 0 && status.lostRams.length > 0) {
      status.lostRams = [];
      ctx.trace?.add('ram-destroyed', 'A full repair restores the lost rams.');
    }
    return { restoredHp, days: work.days, condition: conditionOf(status) };
  },
});
