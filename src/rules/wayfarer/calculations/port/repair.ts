import { calculation } from '../../../core/calculations/calculation';
import { repairJob } from '../../../core/calculations/repair';
import { extended } from '../../../core/objects';
import { notAllowed } from '../../../core/problem';
import type { WayfarerContext } from '../../data/context';
import { shipOf } from '../../ship/build';
import type { WayfarerCondition } from '../../ship/condition';
import type { WayfarerDesign } from '../../ship/design';
import { hasFaded, stats } from '../../ship/stats';
import { settled } from '../voyage/settling';
import { mend } from './mending';
import { type Job, Repair, RepairInput, type RepairMethod, type Work } from './repair.shapes';
import { berthedRepairs, rebuild } from './shipyard';
import { shoreUp } from './shoring-up';

interface Method {
  rule: string;
  takes: readonly (keyof RepairInput)[];
  /** Only a yard restores a lowered maximum, and closes holes. */
  berthed: boolean;
  /** A spell need not wait for the fires to be put out. */
  whileBurning?: true;
  work(design: WayfarerDesign, job: Job, input: RepairInput, ctx: WayfarerContext): Work;
}

const METHODS: Record<RepairMethod, Method> = {
  shipyard: { rule: 'berthed-repairs', takes: ['workers', 'daysAway', 'maxDays'], berthed: true, work: berthedRepairs },
  rebuild: { rule: 'material', takes: ['workers', 'daysAway'], berthed: true, work: rebuild },
  underway: {
    rule: 'shoring-up',
    takes: ['workers', 'checkBonus', 'feats', 'maxDays', 'materials'],
    berthed: false,
    work: shoreUp,
  },
  mending: {
    rule: 'mending',
    takes: ['mendedHit', 'spellcastingModifier', 'weapon', 'maxDays'],
    berthed: false,
    whileBurning: true,
    work: mend,
  },
};

const METHOD_FIELDS = [...new Set(Object.values(METHODS).flatMap(({ takes }) => takes))];

function refuseOtherMethodsFields(input: RepairInput, name: RepairMethod): void {
  const { rule, takes } = METHODS[name];
  for (const field of METHOD_FIELDS) {
    if (input[field] === undefined || takes.includes(field)) continue;
    // Bought materials are the default, and so suit every method.
    if (field === 'materials' && input.materials === 'bought') continue;
    throw notAllowed(rule, `The ${name} method has no use for ${field}. It takes ${takes.join(', ')}.`, `/${field}`);
  }
}

/** A yard restores lost maximum point for point, and a full repair there ends all other harm to the ship. */
function afterYard(condition: WayfarerCondition, restoredHp: number, whole: boolean): WayfarerCondition {
  if (whole) {
    const { maxHpLost, holes, fires, speedLoss, helmBroken, ...unharmed } = condition;
    return unharmed;
  }
  return condition.maxHpLost ? { ...condition, maxHpLost: Math.max(0, condition.maxHpLost - restoredHp) } : condition;
}

export const repair = calculation({
  summary: 'The time and cost of repairs at a yard, under way or by Mending, or of a rebuild.',
  input: RepairInput,
  answer: Repair,
  examples: [
    {
      ship: { hull: 'galleon' },
      hullDamage: 100,
      workers: [{ count: 2, skill: 'expert', magic: 'novice' }],
      daysAway: 3,
    },
    { ship: { hull: 'galleon', condition: { hp: 360 } }, method: 'underway', checkBonus: 6, feats: ['dockmaster'] },
    { ship: { hull: 'wasp' }, hullDamage: 30, method: 'mending', mendedHit: { amount: 18, type: 'bludgeoning' } },
    { ship: { hull: 'caravel' }, method: 'rebuild', workers: [{ count: 5, skill: 'skilled' }] },
  ],
  run(input, ctx: WayfarerContext) {
    const { method: name = 'shipyard' } = input;
    if (!input.method) ctx.trace?.add('berthed-repairs', 'With no method given, the ship goes to a shipyard.');
    refuseOtherMethodsFields(input, name);
    const method = METHODS[name];
    const given = shipOf(input, ctx);
    const design = method.whileBurning ? given : settled(given, ctx);
    const now = stats(design);
    const maxHp = method.berthed ? design.body.hp : now.maxHp;
    const { hp, points } = repairJob({ hp: now.hp, maxHp }, input.hullDamage, 'hullDamage', ctx);
    if (now.wrecked || hp === 0)
      throw notAllowed(
        'hull-holed',
        'The ship has broken apart, and is past repair. Refit it with a new hull.',
        '/ship',
      );
    if (hasFaded(design)) throw notAllowed('summoned-ships', 'The spell that summoned the ship has ended.', '/ship');
    const job = { points, completes: hp + points === maxHp };
    const { weapons = design.condition.weapons, ...work } = method.work(design, job, input, ctx);
    const repaired = extended(design.condition, { weapons: weapons?.length ? weapons : undefined });
    const whole = hp + work.restoredHp === maxHp;
    const condition = method.berthed ? afterYard(repaired, work.restoredHp, whole) : repaired;
    return extended(work, { condition: extended(condition, { hp: hp + work.restoredHp }) });
  },
});
