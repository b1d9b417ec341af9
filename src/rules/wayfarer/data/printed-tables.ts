import type { TableRow } from '../../core/catalog/figures';
import { parseDice, rollDice } from '../../core/dice/expression';
import type { WayfarerContext } from './context';
import { CATALOG } from './catalog';

/** The row of a printed table for a total. The rules act on its id, so homebrew does not replace it. */
export function rowFor(tableId: string, total: number): TableRow & { id: string } {
  const { rows } = CATALOG.get('tables', tableId);
  const row = rows.find(({ upTo = Infinity }) => total <= upTo);
  if (!row?.id) throw new Error(`${tableId} has no row for ${total}.`);
  return { ...row, id: row.id };
}

export function rollOn(tableId: string, ctx: WayfarerContext): TableRow & { id: string } {
  const { name, source, dice = '' } = CATALOG.get('tables', tableId);
  const total = rollDice(ctx.dice, parseDice(dice), name);
  const row = rowFor(tableId, total);
  ctx.trace?.add(source, `The ${dice} shows ${total}: ${row.cells.join('. ')}`);
  return row;
}
