import { calculation } from '../../core/calculations/calculation';
import { mendsEverything, repairJob, workDays } from '../../core/calculations/repair';
import { repairAnswer, repairInput, Workers } from '../../core/calculations/upkeep.shapes';
import { carryOf } from '../../core/log/carry';
import { clamp, sumOf, tidy } from '../../core/numbers';
import { notAllowed, oneOf } from '../../core/problem';
import { Choice, Id, Int, Nested } from '../../core/shapes/fields';
import { omit, pick } from '../../core/shapes/shape';
import { counted } from '../../core/words';
import { ROUNDS_PER_DAY } from '../../core/units';
import { burnOut } from '../combat/harm/fire';
import type { ConcordanceContext } from '../data/catalog';
import { castMending, castRepairVessel, mendable, restore } from '../combat/harm/mending';
import { type Material, MATERIALS } from '../data/materials';
import { shipAt } from '../ship/build';
import { conditionView } from '../ship/condition';
import { recover } from '../ship/recovery';
import { ConcordanceCondition, ConcordanceSpec } from '../ship/ship.shapes';
import type { ConcordanceShipState } from '../ship/state';
import { crewOf } from '../ship/stats';

const METHODS = ['shipyard', 'underway', 'repair-vessel', 'mending'] as const;
const SKILLS = ['skilled', 'untrained'] as const;
const MOST_YARD_WORKERS = 50;
const GP_PER_WORKER_DAY = 20;
const MATERIALS_GP_PER_POINT = 10;
const DAYS_PER_POINT_UNDERWAY = 7;
const UNTRAINED_PER_LEAD = 5;

class ConcordanceWorkers extends pick(Workers, 'count') {
  @Id('skilled or untrained. Left out, skilled in a yard and untrained under way.') skill?: string;
}

class RepairInput extends omit(repairInput(ConcordanceSpec), 'riggingDamage') {
  @Choice('How the ship is repaired.', 'RepairMethod', METHODS, { default: 'shipyard' })
  method?: (typeof METHODS)[number];
  @Nested('Who works. Left out, one in a yard, or the whole crew under way.', ConcordanceWorkers, {
    list: 50,
    minItems: 1,
  })
  workers?: ConcordanceWorkers[];
  @Int('The slot that repair vessel is cast with.', { min: 1, max: 9, default: 1 }) slotLevel?: number;
  @Int('How often the spell is cast, at most.', { min: 1, max: 1000, default: 1 }) casts?: number;
}

interface Work {
  days: number;
  costGp?: number;
}

function headcount({ workers }: RepairInput, usual: (typeof SKILLS)[number], fallback: number) {
  const heads = { skilled: 0, untrained: 0 };
  (workers ?? [{ count: fallback }]).forEach(({ count = 1, skill = usual }, index) => {
    heads[oneOf('skill', skill, SKILLS, `/workers/${index}/skill`)] += count;
  });
  return heads;
}

/** Weapons, sheared rigging, botched work and the holes in a hull that is otherwise whole. Gives the points. */
function refit({ design, condition }: ConcordanceShipState): number {
  const weaponDamage = sumOf(design.weapons, ({ hp, index }) => hp - (condition.weaponHp[index] ?? hp));
  const holes = condition.hp === design.hull.hp ? condition.holes : 0;
  const workerDays = weaponDamage + condition.shearedPoints + condition.unskilledHp + holes;
  condition.holes -= holes;
  condition.weaponHp = design.weapons.map(({ hp }) => hp);
  condition.shearedPoints = condition.unskilledHp = 0;
  return workerDays;
}

function shipyard(ship: ConcordanceShipState, damage: number, input: RepairInput, ctx: ConcordanceContext): Work {
  const { condition, design } = ship;
  const { skilled, untrained } = headcount(input, 'skilled', 1);
  if (untrained > 0)
    throw notAllowed('Repairs', 'A yard employs only skilled workers. Use method underway for the crew.', '/workers');
  if ((input.materials ?? 'bought') !== 'bought')
    throw notAllowed('Repairs', "A yard's price includes its materials. Leave materials out.", '/materials');
  if (skilled > MOST_YARD_WORKERS) ctx.warnings.add(`Only ${MOST_YARD_WORKERS} can work on a ship at once.`);
  const workers = Math.min(skilled, MOST_YARD_WORKERS);
  const heavy = clamp(Math.ceil(design.hull.hp / 2) - condition.hp, 0, damage);
  const other = mendsEverything(input.hullDamage) ? refit(ship) : 0;
  const workerDays = damage + heavy + other;
  const work = { days: workDays(workerDays / workers, ctx), costGp: workerDays * GP_PER_WORKER_DAY };
  ctx.trace?.add(
    'yard-repair',
    `${heavy} points below half × 2 + ${damage - heavy} above it + ${other} for weapons, rigging, holes and botched work = ${workerDays} worker-days. That is ${work.days} days for ${counted(workers, 'worker')}${input.workers ? '' : ' (none are given)'}, and ${work.costGp} gp.`,
  );
  restore(ship, damage);
  // A stay in port also renews the air.
  Object.assign(condition, { fireDamage: 0, airQuality: 'fresh' });
  return work;
}

function underway(ship: ConcordanceShipState, damage: number, input: RepairInput, ctx: ConcordanceContext): Work {
  const { condition, design } = ship;
  const { skilled, untrained } = headcount(input, 'untrained', crewOf(ship));
  const workers = skilled + untrained;
  if (workers === 0) throw notAllowed('crew-repair', 'Nobody is aboard to do the work. Give workers.', '/workers');
  if (input.materials === 'none')
    throw notAllowed('crew-repair', 'The crew cannot repair without materials. Buy or gather them.', '/materials');
  const aboard = crewOf(ship) + ship.vitals.filter(({ dead }) => !dead).length;
  if (workers > aboard)
    throw notAllowed(
      'crew-repair',
      `Only ${aboard} are aboard, the helmsmen and named people included. Give that many or fewer.`,
      '/workers',
    );
  const { weakTo }: Material = MATERIALS[design.hull.material];
  if (input.materials === 'gathered' && weakTo !== 'fire')
    throw notAllowed(
      'Repairs',
      `Only timber can be gathered, and this hull is ${design.hull.material}. Buy its materials.`,
      '/materials',
    );
  const led = skilled * UNTRAINED_PER_LEAD >= untrained;

  const points = damage + (led && mendsEverything(input.hullDamage) ? refit(ship) : 0);
  const days = workDays((points * DAYS_PER_POINT_UNDERWAY) / workers, ctx);
  const costGp = input.materials === 'gathered' ? 0 : points * MATERIALS_GP_PER_POINT;
  ctx.trace?.add(
    'crew-repair',
    `${counted(points, 'point')} × ${DAYS_PER_POINT_UNDERWAY} days ÷ ${counted(workers, 'worker')} rounds up to ${counted(days, 'day')}, with ${input.materials ?? 'bought'} materials for ${costGp} gp.`,
  );
  if (damage > 0) restore(ship, damage);
  if (!led && damage > 0) {
    condition.unskilledHp = Math.min(design.hull.hp, condition.unskilledHp + damage);
    ctx.warnings.add(
      'Without one skilled worker for every five untrained, attacks on this ship score a critical hit on 19 or 20.',
    );
  }
  return { days, costGp };
}

/** What one entry leaves of its last casting serves a repair that follows at once. */
const bySpell =
  (
    cast: (ship: ConcordanceShipState, slotLevel: number, ctx: ConcordanceContext, most: number) => number,
    castsPerDay: number,
  ) =>
  (
    ship: ConcordanceShipState,
    damage: number,
    { casts = 1, slotLevel = 1, method }: RepairInput,
    ctx: ConcordanceContext,
  ): Work => {
    const { condition } = ship;
    const wanted = condition.hp + Math.min(damage, mendable(ship));
    const carry = carryOf(ctx);
    const spareId = `spare-${method}-points`;
    const carried = Math.min(carry.get(spareId), wanted - condition.hp);
    if (carried > 0) restore(ship, carried);
    let spare = carry.get(spareId) - carried;
    let made = 0;
    for (; made < casts && condition.hp < wanted; made++) spare = cast(ship, slotLevel, ctx, wanted - condition.hp);
    carry.set(spareId, mendable(ship) > 0 ? spare : 0, 'repair');
    ctx.trace?.add(
      'repair-vessel',
      `After ${counted(made, 'casting')}, ${ship.condition.lostMaterialHp} points of lost material are beyond any spell.`,
    );
    return { days: tidy(made / castsPerDay) };
  };

const REPAIRS = {
  shipyard: { work: shipyard, unused: ['slotLevel', 'casts'] },
  underway: { work: underway, unused: ['slotLevel', 'casts'] },
  'repair-vessel': {
    work: bySpell(castRepairVessel, ROUNDS_PER_DAY),
    unused: ['workers', 'materials'],
  },
  mending: {
    work: bySpell((ship, _level, ctx, most) => castMending(ship, ctx, most), 24),
    unused: ['workers', 'materials', 'slotLevel'],
  },
} as const;

export const repair = calculation({
  summary: 'What a repair restores, takes and costs.',
  input: RepairInput,
  answer: repairAnswer(ConcordanceCondition),
  examples: [
    { ship: { hull: 'galleon' }, hullDamage: 400, method: 'shipyard', workers: [{ count: 20 }] },
    { ship: { hull: 'caravel', condition: { hp: 150 } }, method: 'underway', materials: 'gathered' },
    { ship: { hull: 'wasp' }, hullDamage: 60, method: 'repair-vessel', slotLevel: 3 },
  ],
  run(input, ctx: ConcordanceContext) {
    const { method = 'shipyard', hullDamage } = input;
    const ship = shipAt('ship', input.ship, ctx);
    const { condition, design } = ship;
    const { work, unused } = REPAIRS[method];
    const stray = unused.find((field) => input[field] !== undefined);
    if (stray) throw notAllowed('Repairs', `The ${method} method has no use for ${stray}. Leave it out.`, `/${stray}`);
    const bySpells = method === 'mending' || method === 'repair-vessel';
    if (!bySpells) burnOut(ship, ctx);
    const { hp: before, points } = repairJob(
      { hp: condition.hp, maxHp: design.hull.hp },
      hullDamage,
      'hullDamage',
      ctx,
    );
    if (before < condition.hp) condition.lostMaterialHp = Math.min(points, input.ship.condition?.lostMaterialHp ?? 0);
    condition.hp = before;
    if (before === 0) {
      throw notAllowed(
        'yard-repair',
        'A hull at 0 hit points has broken up. Buy another.',
        hullDamage === design.hull.hp ? '/hullDamage' : '/ship/condition/hp',
      );
    }
    const done = work(ship, points, input, ctx);
    // The log counts the days off by itself.
    if (!ctx.log) recover(ship, Math.round(done.days * ROUNDS_PER_DAY));
    return { restoredHp: condition.hp - before, ...done, condition: conditionView(ship) };
  },
});
