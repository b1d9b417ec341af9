import type { Context } from '../context';
import { carryOf } from '../log/carry';
import { invalidRequest } from '../problem';
import { counted } from '../words';

/** The points of a hull, a rigging or another part. */
export interface Pool {
  hp: number;
  maxHp: number;
}

/**
 * What a repair works on: the points that the part starts with, and how many of them are to be restored. `asked` is a
 * field such as `hullDamage`. Of a damaged part it picks so many of the lost points, and a whole one has lost so many.
 */
export function repairJob({ hp, maxHp }: Pool, asked: number | undefined, field: string, ctx: Context) {
  const lost = maxHp - hp;
  if (asked === undefined) return { hp, points: lost };
  if (asked > maxHp) throw invalidRequest(`There are only ${maxHp} points to lose.`, `/${field}`);
  if (lost === 0) {
    if (ctx.log && asked > 0)
      ctx.warnings.add(
        `${field} is ${asked}, but the record shows no such damage. The entry takes ${counted(asked, 'point')} as lost, and spends the time and gold for that repair. Leave ${field} out to mend only recorded damage.`,
      );
    return { hp: maxHp - asked, points: asked };
  }
  if (asked > lost)
    ctx.warnings.add(`${field} is ${asked}, but only ${lost} points are lost, so only they are repaired.`);
  return { hp, points: Math.min(asked, lost) };
}

/** A repair that names any part mends only the parts that it names. `asked` are its fields such as `hullDamage`. */
export const mendsEverything = (...asked: (number | undefined)[]): boolean =>
  asked.every((points) => points === undefined);

/** Work takes whole days. What one entry leaves of its last day serves a repair that follows at once. */
export const workDays = (exactDays: number, ctx: Context): number =>
  carryOf(ctx).unitsBegun('spare-work-days', exactDays, 'repair');
