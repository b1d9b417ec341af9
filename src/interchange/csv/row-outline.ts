import {
  fieldFor,
  fieldMap,
  hullFieldsOf,
  isAbility,
  type Outline,
  quoted,
  type Values,
  type Warnings,
} from '../../rules/conversion';
import { atPath, type Book, ENTRY_NOTES, type Field, Hull, isRecord, tidy } from '../../rules/core';
import { OutlineBuilder } from '../importing/outline-builder';
import { isBlank } from '../importing/quantity';
import { type Measure, partsOfStat, sizeNamed, type Stat } from '../importing/stat-text';
import type { CellReader } from './cells';
import { type Header, NAMING } from './headers';

const IGNORED: readonly string[] = [...NAMING, ...ENTRY_NOTES];
const WORDED = ['size', 'weapons', 'upgrades', 'immunities', 'resistances', 'vulnerabilities'] as const;

const isWorded = (stat: Stat): stat is (typeof WORDED)[number] => WORDED.some((one) => one === stat);

export const holdsNumbers = ({ stat, field }: Header): boolean =>
  stat ? !isWorded(stat) : !field?.list && (field?.type === 'int' || field?.type === 'decimal');

/** What a figure's cell may hold, also where the book has no field for it. */
function limitsOf(measure: Measure, book: Book): Field {
  const own = measure === 'currentHp' || measure === 'speedFt' ? undefined : fieldFor(measure, book);
  const type = /^speed/.test(measure) ? 'decimal' : 'int';
  const anyNumber: Field = { name: measure, description: '', type, min: 0, max: isAbility(measure) ? 50 : 1_000_000 };
  return own ?? fieldMap(Hull).get(measure) ?? anyNumber;
}

/** Sets a field, or with a dotted path one within a field. */
function withValue(hull: Values, path: string, value: unknown): Values {
  const [name = path, inner] = path.split('.');
  return { ...hull, [name]: inner ? { ...(isRecord(hull[name]) && hull[name]), [inner]: value } : value };
}

export interface Cell {
  text: string;
  header: Header | undefined;
  /** What a warning calls the column. */
  column: string;
}

/** A spreadsheet's figure is refused where it cannot be read, since its author can see the cell and mend it. */
export function outlineOfRow(
  name: string | undefined,
  cells: readonly Cell[],
  reader: CellReader,
  book: Book,
  warnings: Warnings,
): Outline {
  const ship = new OutlineBuilder(name, warnings);
  const { outline } = ship;
  const readCell = ({ text, header, column }: Cell) => {
    const { name = '', stat, field, unit } = header ?? {};
    if (field && name === 'shipSize' && !field.choices?.includes(text.toLowerCase())) ship.take('size', text);
    else if (field) outline.hullFields = withValue(outline.hullFields ?? {}, name, reader.read(text, field, unit));
    else if (!stat || (stat === 'size' && !sizeNamed(text))) warnings.leaveOut(column);
    else if (isWorded(stat)) ship.take(stat, text);
    else {
      const { parts, remark } = partsOfStat(stat, text, unit);
      for (const [measure, part, hours = 1] of parts) {
        const value = isBlank(part) ? undefined : tidy(reader.number(part, limitsOf(measure, book), unit) / hours);
        // A column of its own outranks a mention in another.
        if (measure === 'currentHp') outline.currentHp = value;
        else if (value !== undefined && (measure === stat || !ship.has(measure))) outline.figures[measure] = value;
      }
      if (remark && !/^[+−–-]?\d+$/.test(remark)) warnings.leaveOut(`the remark in ${quoted(text)}`);
    }
  };
  for (const cell of cells) {
    const name = cell.header?.name ?? '';
    if (!isBlank(cell.text) && !IGNORED.includes(name)) atPath(`/${name}`, () => readCell(cell));
  }
  if (hullFieldsOf(book).has('shipSize'))
    outline.size ??= sizeNamed(outline.hullFields?.shipSize as string | undefined);
  return outline;
}
