import { mendsEverything } from '../../../core/calculations/repair';
import type { Workers } from '../../../core/calculations/upkeep.shapes';
import { carryOf } from '../../../core/log/carry';
import { sumOf, tidy } from '../../../core/numbers';
import { extended } from '../../../core/objects';
import { oneOf } from '../../../core/problem';
import { counted, shown } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import { rollOn } from '../../data/printed-tables';
import type { WayfarerWeaponCondition } from '../../ship/condition';
import type { WayfarerDesign } from '../../ship/design';
import type { Job, RepairInput, Work } from './repair.shapes';

const GRADES = ['novice', 'skilled', 'expert'] as const;
const SKILL = {
  novice: { hp: 1, gp: 20, weaponHp: 1, weaponGpPerHp: 10 },
  skilled: { hp: 2, gp: 30, weaponHp: 2, weaponGpPerHp: 5 },
  expert: { hp: 5, gp: 50, weaponHp: 3, weaponGpPerHp: 5 },
};
const MAGIC = { novice: { hp: 5, gp: 10 }, skilled: { hp: 10, gp: 25 }, expert: { hp: 20, gp: 40 } };
const NO_MAGIC = { hp: 0, gp: 0 };
const COMPLICATION_PERCENT = 10;

/** What the whole gang repairs and charges in a day. */
interface Gang {
  hp: number;
  gp: number;
  weaponHp: number;
  weaponGp: number;
}

function gangOf(workers: readonly Workers[] | undefined, ctx: WayfarerContext): Gang {
  if (!workers?.length) ctx.trace?.add('berthed-repairs', 'With no workers given, one novice does the work.');
  const gang = { hp: 0, gp: 0, weaponHp: 0, weaponGp: 0 };
  (workers?.length ? workers : [{}]).forEach(({ count = 1, skill = 'novice', magic }: Workers, index) => {
    const hands = SKILL[oneOf('skill', skill, GRADES, `/workers/${index}/skill`)];
    const spells =
      magic === undefined ? NO_MAGIC : MAGIC[oneOf('grade of magic', magic, GRADES, `/workers/${index}/magic`)];
    gang.hp += count * (hands.hp + spells.hp);
    gang.gp += count * (hands.gp + spells.gp);
    gang.weaponHp += count * hands.weaponHp;
    gang.weaponGp += count * hands.weaponHp * hands.weaponGpPerHp;
    ctx.trace?.add(
      'Berthed Repairs',
      `${count} × ${skill} with ${magic ?? 'no'} magic: each repairs ${hands.hp} + ${spells.hp} points a day for ${hands.gp} + ${spells.gp} gp.`,
    );
  });
  return gang;
}

/** The owners are away from the first day on, and each day with a complication is lost. */
function workHull(
  hp: number,
  gang: Gang,
  { daysAway = 0, maxDays = Infinity }: RepairInput,
  ctx: WayfarerContext,
  exactDays = hp / gang.hp,
): Work {
  const needed = Math.ceil(exactDays);
  const complications: string[] = [];
  const daysTaken = () => Math.min(maxDays, needed + complications.length);
  for (let day = 0; day < Math.min(daysAway, daysTaken()); day++) {
    if (ctx.dice.sum(1, 100, 'a complication at the yard') <= COMPLICATION_PERCENT)
      complications.push(rollOn('complications', ctx).id);
  }
  const worked = Math.min(exactDays, maxDays - complications.length);
  // What is left of a day that was paid for serves the same gang's next job, and no dearer one's.
  const days =
    carryOf(ctx).unitsBegun(`spare-days-of-${gang.hp}-at-${gang.gp}`, worked, 'repair') + complications.length;
  const restoredHp = Math.min(hp, Math.round(worked * gang.hp));
  ctx.trace?.add(
    'berthed-repairs',
    `${restoredHp} points at ${gang.hp} a day take ${counted(days, 'day')}${complications.length > 0 ? `, ${complications.length} of them lost` : ''}. At ${gang.gp} gp a day that is ${days * gang.gp} gp.`,
  );
  return { restoredHp, days, costGp: days * gang.gp, complications: daysAway > 0 ? complications : undefined };
}

const weaponDamageOf = ({ weapons, condition }: WayfarerDesign): number =>
  sumOf(condition.weapons ?? [], ({ key, hp, ruined }) =>
    hp === undefined || ruined ? 0 : (weapons.find((one) => one.key === key)?.hp ?? 0) - hp,
  );

/** No work brings these back. */
function scrapOf({ condition }: WayfarerDesign, ctx: WayfarerContext): WayfarerWeaponCondition[] {
  const scrap = condition.weapons?.filter(({ ruined }) => ruined) ?? [];
  for (const { key } of scrap) ctx.warnings.add(`${key} is scrap. Take it off in a refit, and fit another.`);
  return scrap;
}

/** Holes and a broken helm are seen to along with the last of the hull. By themselves they take a day. */
export function berthedRepairs(design: WayfarerDesign, job: Job, input: RepairInput, ctx: WayfarerContext): Work {
  const gang = gangOf(input.workers, ctx);
  const { holes, helmBroken } = design.condition;
  const onlyOddJobs = job.points === 0 && job.completes && Boolean(holes || helmBroken);
  const hull = workHull(job.points, gang, input, ctx, onlyOddJobs ? 1 : undefined);
  if (!mendsEverything(input.hullDamage) || hull.restoredHp < job.points) return hull;
  const weapons = scrapOf(design, ctx);
  const weaponHp = weaponDamageOf(design);
  if (weaponHp === 0) return extended(hull, { weapons });
  const days = Math.ceil(weaponHp / gang.weaponHp);
  const costGp = tidy((weaponHp * gang.weaponGp) / gang.weaponHp);
  ctx.trace?.add(
    'berthed-repairs',
    `The weapons' ${weaponHp} points at ${gang.weaponHp} a day then take ${counted(days, 'day')} and ${shown(costGp)} gp.`,
  );
  return extended(hull, { weaponHp, weapons, days: hull.days + days, costGp: tidy((hull.costGp ?? 0) + costGp) });
}

export function rebuild(
  { hull, body }: WayfarerDesign,
  { points }: Job,
  input: RepairInput,
  ctx: WayfarerContext,
): Work {
  const hp = Math.max(points, hull.hp ?? body.hp);
  ctx.trace?.add('material', `A rebuild is as much work as repairing all ${hp} of the hull's hit points.`);
  return extended(workHull(hp, gangOf(input.workers, ctx), input, ctx), { restoredHp: points });
}
