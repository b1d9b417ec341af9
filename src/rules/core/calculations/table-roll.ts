import { TableRow } from '../catalog/figures';
import type { Catalog } from '../catalog/catalog';
import { parseDice, rollDice } from '../dice/expression';
import { notAllowed } from '../problem';
import { Bonus, Id, Int, Nested, Text } from '../shapes/fields';
import { plus } from '../words';
import { calculation } from './calculation';

class TableRollInput {
  @Id('The table.', { required: true, kind: 'tables' }) table!: string;
  @Bonus('Added to the roll.', { default: 0 }) modifier?: number;
}

class TableRoll {
  @Id('The table.', { required: true, kind: 'tables' }) table!: string;
  @Int('The roll, with the modifier.', { required: true, min: -1000 }) total!: number;
  @Text("The table's column headings.", { required: true, list: true }) columns!: string[];
  @Nested('The row that came up.', TableRow, { required: true }) row!: TableRow;
}

export const tableRollCalculation = (catalog: Catalog) =>
  calculation({
    summary: 'Rolls on any table of the book that has dice.',
    input: TableRollInput,
    answer: TableRoll,
    examples: catalog.list('tables').flatMap(({ id, dice }) => (dice ? [{ table: id }] : [])),
    run({ table, modifier = 0 }, ctx) {
      const { id, name, source, dice, columns, rows } = ctx.catalog.get('tables', table, '/table');
      const last = rows.at(-1);
      if (!dice || !last)
        throw notAllowed(source, `${name} is read, not rolled. Look it up among the tables.`, '/table');
      const rolled = rollDice(ctx.dice, parseDice(dice), name);
      const total = rolled + modifier;
      const row = rows.find(({ upTo }) => upTo !== undefined && total <= upTo) ?? last;
      ctx.trace?.add(
        source,
        `${dice} on ${name}: ${rolled}${plus(modifier)} = ${total}, which gives ${row.cells.join('; ')}.`,
      );
      return { table: id, total, columns, row };
    },
  });
