import type { Context } from '../context';
import { type Battle, type Combatant, hiddenFrom, shipNamed } from '../encounter/battle';
import type { Combat } from '../encounter/combat';
import { withDoubles } from '../encounter/stand-ins';
import { Problem } from '../problem';
import { BODY_FIELDS, type ShipSpec } from '../ship/ship.shapes';
import { knownBySight } from './estimates';

/** The printed hull, ship or creature that anyone can see this to be, as a spec of nothing else. */
function bodySeen(combat: Combat, battle: Battle, ship: Combatant, ctx: Context): ShipSpec | undefined {
  const { hull = '' } = combat.shipView(battle, ship, ctx);
  for (const [field, kind] of BODY_FIELDS) {
    const id = knownBySight(ctx.catalog, kind, hull);
    if (id) return { [field]: id };
  }
  return undefined;
}

/**
 * The battle as `viewer`'s side would imagine it. Each enemy whose figures are hidden is taken to be armed and crewed
 * like the viewer, which was built from `spec`, and to have suffered alike. Nothing in it depends on a secret.
 */
export function guessedBattle(combat: Combat, battle: Battle, viewer: Combatant, spec: ShipSpec, ctx: Context): Battle {
  const { hp = 1, maxHp = 1 } = combat.shipView(battle, viewer, ctx);
  const healthOf = (wholeHp = 1) => ({ hp: Math.max(1, Math.round((wholeHp * hp) / maxHp)) });
  const worn: ShipSpec = combat.shipAfter(viewer, spec, ctx);
  const ownBody = JSON.stringify(bodySeen(combat, battle, viewer, ctx));
  const isHidden = hiddenFrom(viewer);
  const guess = withDoubles(combat, battle, viewer, ctx, isHidden, (enemy, muster) => {
    const body = bodySeen(combat, battle, enemy, ctx);
    const isOther = body && JSON.stringify(body) !== ownBody;
    const armed = body?.hull ? [{ ...body, weapons: spec.weapons, pilot: spec.pilot }] : [];
    for (const other of isOther ? [...armed, body] : []) {
      try {
        return muster({ ...other, condition: healthOf(combat.strengthOf(muster(other)).hp) });
      } catch (error) {
        if (!(error instanceof Problem) || ctx.budget.overdrawn) throw error;
      }
    }
    return muster({ ...worn, condition: { ...worn.condition, ...healthOf(maxHp) } });
  });
  for (const enemy of battle.ships.filter(isHidden))
    combat.standIn.liken?.(shipNamed(guess, enemy.key, ''), enemy, viewer, ctx);
  return guess;
}
