import type { Context } from '../context';
import { seededContext } from '../play-context';
import { type Battle, type Combatant, shipNamed } from './battle';
import type { Combat } from './combat';
import { duel } from './duel';
import { bareBattle, copyOfBattle } from './muster';
import { WORK_PER_SHIP_COPIED } from './work';

/**
 * A copy of the battle that holds no secret from `viewer`'s side. Each ship of another side is replaced by the book's
 * stand-in, which takes over only what anyone can see of it.
 */
export function withStandIns(combat: Combat, battle: Battle, viewer: Combatant, ctx: Context): Battle {
  const { standIn } = combat;
  const quiet = seededContext(ctx, '', ctx.budget);
  const spec = standIn.spec(viewer);
  const design = combat.build(spec, quiet);
  const setup = duel(spec);
  const blank = JSON.stringify({
    ...combat.start(bareBattle(setup, [design, design]), setup, quiet).ships[0],
    design: undefined,
  });
  ctx.budget.spend(WORK_PER_SHIP_COPIED * battle.ships.length);
  const copy = copyOfBattle(battle);
  copy.ships = copy.ships.map((ship) => {
    if (ship.side === viewer.side) return ship;
    const { index, key, name, side, out, capturedBy } = ship;
    const double = { ...(JSON.parse(blank) as Combatant), design, index, key, name, side, out, capturedBy };
    return Object.assign(double, standIn.visible(ship, double, viewer));
  });
  standIn.forget?.(copy, shipNamed(copy, viewer.key, ''));
  return copy;
}
