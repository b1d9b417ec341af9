import type { Catalog } from '../catalog/catalog';
import type { Table } from '../catalog/entries';
import { TableRow } from '../catalog/figures';
import { checkRows, rowAt } from '../catalog/table-rows';
import type { Context } from '../context';
import { parseDice, rollDice } from '../dice/expression';
import { invalidRequest, notAllowed } from '../problem';
import { Bonus, Id, Int, Nested, Text } from '../shapes/fields';
import { plus } from '../words';
import { calculation } from './calculation';

class TableRollInput {
  @Id('The table, unless `rows` are given.', { kind: 'tables' }) table?: string;
  @Nested('The rows of a table of your own, in rising order.', TableRow, { list: 500, minItems: 1 }) rows?: TableRow[];
  @Text('The dice for `rows`, such as 2d6. Left out, one die that reaches the last row.', { max: 40 })
  tableDice?: string;
  @Bonus('Added to the roll.', { default: 0 }) modifier?: number;
}

class TableRoll {
  @Id('The table. Left out for `rows`.', { kind: 'tables' }) table?: string;
  @Int('The roll, with the modifier.', { required: true, min: -1000 }) total!: number;
  @Text("The table's column headings.", { required: true, list: true }) columns!: string[];
  @Nested('The row that came up.', TableRow, { required: true }) row!: TableRow;
}

type Rolled = Pick<Table, 'name' | 'source' | 'columns' | 'rows'> & { id?: string; dice: string };

/** A table that has dice and rows. `path` points at its id in the request. */
export function rolledTable(id: string, path: string, { catalog }: Context): Table & Rolled {
  const table = catalog.get('tables', id, path);
  const { name, source, dice, rows } = table;
  if (dice && rows.length > 0) return { ...table, dice };
  throw notAllowed(source, `${name} is read, not rolled. Look it up among the tables.`, path);
}

function tableOf({ table, rows, tableDice }: TableRollInput, ctx: Context): Rolled {
  if (table !== undefined && (rows ?? tableDice) !== undefined)
    throw invalidRequest('Give a table or rows of your own, not both.', rows ? '/rows' : '/tableDice');
  if (table !== undefined) return rolledTable(table, '/table', ctx);
  if (!rows) throw invalidRequest('Give a table, or rows of your own.', '/table');
  const last = rows.at(-1);
  const dice = tableDice ?? `1d${last?.upTo ?? last?.from ?? rows.length}`;
  parseDice(dice, '/tableDice');
  checkRows({ dice, rows });
  return { name: 'the rows', source: 'own-tables', dice, columns: [], rows };
}

export const tableRollCalculation = (catalog: Catalog) =>
  calculation({
    summary: 'Rolls on any table that has dice, or on rows of your own.',
    input: TableRollInput,
    answer: TableRoll,
    examples: catalog.list('tables').flatMap(({ id, dice }) => (dice ? [{ table: id }] : [])),
    run(input, ctx) {
      const { id, name, source, dice, columns, rows } = tableOf(input, ctx);
      const { modifier = 0 } = input;
      const rolled = rollDice(ctx.dice, parseDice(dice), name);
      const total = rolled + modifier;
      const row = rowAt(rows, total);
      ctx.trace?.add(
        source,
        `${dice} on ${name}: ${rolled}${plus(modifier)} = ${total}, which gives ${row.cells.join('; ')}.`,
      );
      return { table: id, total, columns, row };
    },
  });
