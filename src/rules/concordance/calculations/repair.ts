import { calculation } from '../../core/calculations/calculation';
import { repairAnswer, repairInput, Workers } from '../../core/calculations/upkeep.shapes';
import { sumOf, tidy } from '../../core/numbers';
import { notAllowed, oneOf } from '../../core/problem';
import { Choice, Id, Int, Nested } from '../../core/shapes/fields';
import { omit, pick } from '../../core/shapes/shape';
import { counted } from '../../core/words';
import { MINUTES_PER_DAY, ROUNDS_PER_MINUTE } from '../../core/units';
import type { ConcordanceContext } from '../data/catalog';
import { castMending, castRepairVessel, mendable, restore } from '../combat/harm/mending';
import { type ConcordanceShipState, shipAt } from '../ship/build';
import { atMost, conditionView } from '../ship/condition';
import { ConcordanceCondition, ConcordanceSpec } from '../ship/ship.shapes';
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

/** Weapons, sheared rigging and botched work, all at the normal rate. Gives the worker-days. */
function refit({ design, condition }: ConcordanceShipState): number {
  const weaponDamage = sumOf(design.weapons, ({ hp, index }) => hp - (condition.weaponHp[index] ?? hp));
  const workerDays = weaponDamage + condition.shearedPoints + condition.unskilledHp;
  condition.weaponHp = design.weapons.map(({ hp }) => hp);
  condition.shearedPoints = condition.unskilledHp = 0;
  return workerDays;
}

function shipyard(ship: ConcordanceShipState, input: RepairInput, ctx: ConcordanceContext): Work {
  const { condition, design } = ship;
  const { skilled, untrained } = headcount(input, 'skilled', 1);
  if (untrained > 0)
    throw notAllowed('Repairs', 'A yard employs only skilled workers. Use method underway for the crew.', '/workers');
  if ((input.materials ?? 'bought') !== 'bought')
    throw notAllowed('Repairs', "A yard's price includes its materials. Leave materials out.", '/materials');
  if (skilled > MOST_YARD_WORKERS) ctx.warnings.add(`Only ${MOST_YARD_WORKERS} can work on a ship at once.`);
  const workers = Math.min(skilled, MOST_YARD_WORKERS);
  const damage = design.hull.hp - condition.hp;
  const heavy = Math.max(0, Math.ceil(design.hull.hp / 2) - condition.hp);
  const other = refit(ship);
  const workerDays = damage + heavy + other;
  const work = { days: Math.ceil(workerDays / workers), costGp: workerDays * GP_PER_WORKER_DAY };
  ctx.trace?.add(
    'yard-repair',
    `${heavy} points below half × 2 + ${damage - heavy} above it + ${other} for weapons, rigging and botched work = ${workerDays} worker-days. That is ${work.days} days for ${counted(workers, 'worker')}${input.workers ? '' : ' (none are given)'}, and ${work.costGp} gp.`,
  );
  restore(ship, damage);
  // A stay in port also renews the air and outlasts every passing effect.
  Object.assign(condition, { fireDice: undefined, fireDamage: 0, airQuality: 'fresh', helmsmenDown: 0 });
  Object.assign(condition, { ratingLossRounds: [], maneuverLossRounds: [], helmStoppedRounds: [] });
  return work;
}

function underway(ship: ConcordanceShipState, input: RepairInput, ctx: ConcordanceContext): Work {
  const { condition, design } = ship;
  const { skilled, untrained } = headcount(input, 'untrained', crewOf(ship));
  const workers = skilled + untrained;
  if (workers === 0) throw notAllowed('crew-repair', 'Nobody is aboard to do the work. Give workers.', '/workers');
  if (input.materials === 'none')
    throw notAllowed('crew-repair', 'The crew cannot repair without materials. Buy or gather them.', '/materials');
  const led = skilled * UNTRAINED_PER_LEAD >= untrained;
  const damage = design.hull.hp - condition.hp;
  const points = damage + (led ? refit(ship) : 0);
  const days = Math.ceil((points * DAYS_PER_POINT_UNDERWAY) / workers);
  const costGp = input.materials === 'gathered' ? 0 : points * MATERIALS_GP_PER_POINT;
  ctx.trace?.add(
    'crew-repair',
    `${counted(points, 'point')} × ${DAYS_PER_POINT_UNDERWAY} days ÷ ${counted(workers, 'worker')} rounds up to ${counted(days, 'day')}, with ${input.materials ?? 'bought'} materials for ${costGp} gp.`,
  );
  restore(ship, damage);
  if (!led && damage > 0) {
    condition.unskilledHp = Math.min(design.hull.hp, condition.unskilledHp + damage);
    ctx.warnings.add(
      'Without one skilled worker for every five untrained, attacks on this ship score a critical hit on 19 or 20.',
    );
  }
  return { days, costGp };
}

const bySpell =
  (cast: (ship: ConcordanceShipState, slotLevel: number, ctx: ConcordanceContext) => void, castsPerDay: number) =>
  (ship: ConcordanceShipState, { casts = 1, slotLevel = 1 }: RepairInput, ctx: ConcordanceContext): Work => {
    let made = 0;
    for (; made < casts && mendable(ship) > 0; made++) cast(ship, slotLevel, ctx);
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
    work: bySpell(castRepairVessel, MINUTES_PER_DAY * ROUNDS_PER_MINUTE),
    unused: ['workers', 'materials'],
  },
  mending: {
    work: bySpell((ship, _level, ctx) => castMending(ship, ctx), 24),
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
    if (hullDamage !== undefined) {
      condition.hp = design.hull.hp - atMost(hullDamage, design.hull.hp, '/hullDamage');
      condition.lostMaterialHp = Math.min(hullDamage, input.ship.condition?.lostMaterialHp ?? 0);
    }
    const before = condition.hp;
    if (before === 0) {
      throw notAllowed(
        'yard-repair',
        'A hull at 0 hit points has broken up. Buy another.',
        hullDamage ? '/hullDamage' : '/ship/condition/hp',
      );
    }
    const done = work(ship, input, ctx);
    return { restoredHp: condition.hp - before, ...done, condition: conditionView(ship) };
  },
});
