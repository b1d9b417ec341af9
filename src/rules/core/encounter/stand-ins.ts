import type { Context } from '../context';
import { copyOf, memoized } from '../objects';
import { seededContext } from '../play-context';
import { type Battle, type Combatant, shipNamed } from './battle';
import type { Combat } from './combat';
import { duel } from './duel';
import { bareBattle, copyOfBattle } from './muster';
import { WORK_PER_SHIP_COPIED } from './work';

/** Makes a ship as it would begin a battle. */
type Muster = (spec: object) => Combatant;

/** A copy of the battle in which some ships are doubles. A double takes over only what anyone can see of its ship. */
export function withDoubles(
  combat: Combat,
  battle: Battle,
  viewer: Combatant,
  ctx: Context,
  isReplaced: (ship: Combatant) => boolean,
  doubleOf: (ship: Combatant, muster: Muster) => Combatant,
): Battle {
  const quiet = seededContext(ctx, '', ctx.budget);
  const blankOf = memoized((spec: object) => {
    const [design, setup] = [combat.build(spec, quiet), duel(spec)];
    return { design, battle: combat.start(bareBattle(setup, [design, design]), setup, quiet) };
  });
  const muster: Muster = (spec) => {
    const blank = blankOf(spec);
    return { ...copyOf({ ...blank.battle.ships[0], design: undefined }), design: blank.design } as Combatant;
  };
  ctx.budget.spend(WORK_PER_SHIP_COPIED * battle.ships.length);
  const copy = copyOfBattle(battle);
  copy.ships = copy.ships.map((ship) => {
    if (!isReplaced(ship)) return ship;
    const { index, key, name, side, out, capturedBy } = ship;
    const double = { ...doubleOf(ship, muster), index, key, name, side, out, capturedBy };
    return Object.assign(double, combat.standIn.visible(ship, double, viewer));
  });
  combat.standIn.forget?.(copy, shipNamed(copy, viewer.key, ''));
  return copy;
}

/** A copy of the battle that holds no secret from `viewer`'s side: each ship of another side is the book's stand-in. */
export function withStandIns(combat: Combat, battle: Battle, viewer: Combatant, ctx: Context): Battle {
  const spec = combat.standIn.spec(viewer);
  const isOther = (ship: Combatant) => ship.side !== viewer.side;
  const copy = withDoubles(combat, battle, viewer, ctx, isOther, (_ship, muster) => muster(spec));
  for (const ship of battle.ships.filter(isOther)) {
    combat.standIn.weaken?.(shipNamed(copy, ship.key, ''), ship, viewer);
  }
  return copy;
}
