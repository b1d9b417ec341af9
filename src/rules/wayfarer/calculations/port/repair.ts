import { calculation } from '../../../core/calculations/calculation';
import { extended } from '../../../core/objects';
import { invalidRequest, notAllowed } from '../../../core/problem';
import type { WayfarerContext } from '../../data/context';
import { shipOf } from '../../ship/build';
import type { WayfarerCondition } from '../../ship/condition';
import type { WayfarerDesign } from '../../ship/design';
import { stats } from '../../ship/stats';
import { mend } from './mending';
import { Repair, RepairInput, type RepairMethod, type Work } from './repair.shapes';
import { berthedRepairs, rebuild } from './shipyard';
import { shoreUp } from './shoring-up';

interface Method {
  rule: string;
  takes: readonly (keyof RepairInput)[];
  /** Only a yard restores a lowered maximum, and closes holes. */
  berthed: boolean;
  work(design: WayfarerDesign, damage: number, input: RepairInput, ctx: WayfarerContext): Work;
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
    const design = shipOf(input, ctx);
    const now = stats(design);
    const full = method.berthed ? design.body.hp : now.maxHp;
    const damage = input.hullDamage ?? full - now.hp;
    if (damage > full) throw invalidRequest(`The hull has only ${full} hit points.`, '/hullDamage');
    const { weapons = design.condition.weapons, ...work } = method.work(design, damage, input, ctx);
    const repaired = extended(design.condition, { weapons: weapons?.length ? weapons : undefined });
    const condition = method.berthed ? afterYard(repaired, work.restoredHp, work.restoredHp === damage) : repaired;
    const hp = Math.min(full - damage + work.restoredHp, Math.max(0, design.body.hp - (condition.maxHpLost ?? 0)));
    return extended(work, { condition: extended(condition, { hp }) });
  },
});
