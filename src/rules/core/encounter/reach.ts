import type { Catalog } from '../catalog/catalog';
import { Id, Int, Nested } from '../shapes/fields';
import { Named, type Shape } from '../shapes/shape';
import type { Context } from '../context';
import { notInRuleset } from '../problem';
import type { Battle } from './battle';
import type { Combat, Grid } from './combat';
import { contextFor, type KnownCatalog } from './commands';
import { BoardPlace } from './event-data';
import type { BareCommand } from './setup.shapes';

export interface Reachable {
  ship: string;
  position: BoardPlace;
  facing: number;
  command: BareCommand;
}

export function reachableOf<C extends BareCommand>(command: Shape<C>): Shape<Reachable> {
  @Named('Reachable', 'A place at which a ship can end its move.')
  class BookReachable {
    @Id("The ship's key.", { required: true }) ship!: string;
    @Nested('Where it would be.', BoardPlace, { required: true }) position!: BoardPlace;
    @Int('Where it would point.', { required: true }) facing!: number;
    @Nested('What takes it there, if its checks succeed.', command, { required: true }) command!: C;
  }
  return BookReachable;
}

export function gridOf({ grid }: Combat, { ruleset }: Catalog): Grid {
  if (grid) return grid;
  throw notInRuleset(`${ruleset} has no grid, and so no reach. Its moves are all in options.`, '/reach');
}

/** Everywhere that each awaited ship can end its move. A player's depends only on what that ship's side sees. */
export function reachIn(combat: Combat, battle: Battle, isOpen: boolean, ctx: Context, forPlayer?: KnownCatalog) {
  const grid = gridOf(combat, ctx.catalog);
  const reach: Reachable[] = [];
  for (const ship of isOpen ? combat.waitingOn(battle) : []) {
    for (const { position, facing, command } of grid.reach(battle, ship, contextFor(ship, ctx, forPlayer))) {
      ctx.budget.addLines(1);
      reach.push({ ship: ship.key, position, facing, command: { ship: ship.key, ...command } });
    }
  }
  return reach;
}
