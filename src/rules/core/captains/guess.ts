import type { Context } from '../context';
import { type Battle, type Combatant, hiddenFrom } from '../encounter/battle';
import type { Combat } from '../encounter/combat';
import { withDoubles } from '../encounter/stand-ins';
import { Problem } from '../problem';
import { BODY_FIELDS, type ShipSpec } from '../ship/ship.shapes';
import { knownBySight } from './estimates';

/** The spec that each design was built from. */
export const SPECS = new WeakMap<object, ShipSpec>();

/** A ship like the viewer's own, on the hull that the enemy is seen to have. */
function likelySpecs(combat: Combat, battle: Battle, viewer: Combatant, enemy: Combatant, ctx: Context): ShipSpec[] {
  const { condition, ...own } = SPECS.get(viewer.design as object) ?? {};
  const [ownHull, seenHull] = [viewer, enemy].map((ship) => combat.shipView(battle, ship, ctx).hull);
  const [field] = BODY_FIELDS.find(([, kind]) => knownBySight(ctx.catalog, kind, seenHull ?? '')) ?? [];
  if (!field || seenHull === ownHull) return [own];
  const bare = { [field]: seenHull };
  return field === 'hull' ? [{ ...bare, weapons: own.weapons, pilot: own.pilot }, bare, own] : [bare, own];
}

/**
 * The battle as `viewer`'s side would imagine it. Each enemy whose figures are hidden is taken to be armed and crewed
 * like the viewer, and to have lost as large a share of its hull. Nothing in it depends on a secret.
 */
export function guessedBattle(combat: Combat, battle: Battle, viewer: Combatant, ctx: Context): Battle {
  const { hp = 1, maxHp = 1 } = combat.shipView(battle, viewer, ctx);
  const healthOf = (wholeHp = 1) => ({ hp: Math.max(1, Math.round((wholeHp * hp) / maxHp)) });
  return withDoubles(combat, battle, viewer, ctx, hiddenFrom(viewer), (enemy, muster) => {
    const specs = likelySpecs(combat, battle, viewer, enemy, ctx);
    for (const spec of specs.slice(0, -1)) {
      try {
        return muster({ ...spec, condition: healthOf(combat.strengthOf(muster(spec)).hp) });
      } catch (error) {
        if (!(error instanceof Problem) || ctx.budget.overdrawn) throw error;
      }
    }
    return muster({ ...specs.at(-1), condition: healthOf(maxHp) });
  });
}
