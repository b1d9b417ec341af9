import { jsonFrom } from '../../platform/http/uploaded-file';
import { type Field, invalidRequest, looseKey, Problem, unsafePart } from '../../rules/core';
import { accepts, quoted } from '../../rules/conversion';
import { type DecimalMark, inUnitOf, valueOf, writtenIn } from '../importing/quantity';
import { titleOf } from '../importing/weapon-text';
import { countedField, unguarded } from './columns';

const FLAGS = new Map([
  ...['true', 'yes', 'y', 'x', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', '0'].map((word) => [word, false] as const),
]);
const PLAIN_COUNT = /^\d+$/;
const MOST_LISTED = 200;

const isNumeric = ({ type, list }: Field): boolean => !list && (type === 'int' || type === 'decimal');

/** The decimal mark that a cell proves, as 0,5 and 1,234.5 do and 1,500 does not. */
export function markProvedBy(text: string): DecimalMark | undefined {
  const written = /[.,]/.test(text) ? writtenIn(text) : undefined;
  if (!written) return undefined;
  const possible = (['.', ','] as const).filter((mark) => valueOf(written, mark) !== undefined);
  return possible.length === 1 ? possible[0] : undefined;
}

const refusal = (text: string, cause: string): Problem => invalidRequest(`${quoted(text)} ${cause}.`, '');

export function jsonIn(text: string): unknown {
  const value = jsonFrom(text);
  const unsafe = unsafePart(value);
  if (unsafe) throw invalidRequest(`"${unsafe.path}" ${unsafe.message}.`, '');
  return value;
}

/** Reads the cells of one file. */
export class CellReader {
  constructor(
    /** Left out where the file does not settle it. */
    private readonly mark: DecimalMark | undefined,
  ) {}

  read(text: string, field: Field, unit?: string): unknown {
    if (field.list) return this.list(text, field);
    if (isNumeric(field)) return this.number(text, field, unit);
    if (field.type === 'choice') return this.choice(text, field);
    if (field.type !== 'flag') return unguarded(text);
    const flag = FLAGS.get(text.toLowerCase());
    if (flag === undefined) throw refusal(text, 'is neither yes nor no');
    return flag;
  }

  number(text: string, field: Field, unit = ''): number {
    if (unit === '' && PLAIN_COUNT.test(text) && accepts(field, Number(text))) return Number(text);
    const written = writtenIn(text.replace(/^'/, ''));
    const [point, comma] = (['.', ','] as const).map((mark) => written && valueOf(written, mark));
    const value =
      point !== undefined && comma !== undefined ? this.settle(text, field, point, comma) : (point ?? comma);
    if (!written || value === undefined) throw refusal(text, 'is not a number');
    const measured = inUnitOf(field.name, value, written.unit || unit);
    if (measured === undefined) {
      throw refusal(text, `is not a plain number, and ${quoted(written.unit)} is not a unit of ${field.name}`);
    }
    if (accepts(field, measured)) return measured;
    throw refusal(text, `must be a ${field.type === 'int' ? 'whole ' : ''}number from ${field.min} to ${field.max}`);
  }

  /** 1,500 and 1.500 each have two readings. Counts are whole, and no coin is a thousandth of a gold piece. */
  private settle(text: string, field: Field, point: number, comma: number): number {
    if (point === comma) return point;
    const [small, large] = Math.abs(point) < Math.abs(comma) ? [point, comma] : [comma, point];
    const byMark = this.mark && (this.mark === '.' ? point : comma);
    if (field.type === 'int' && !Number.isInteger(small)) return large;
    if (field.name.endsWith('Gp') && (byMark === undefined || /0\D*$/.test(text))) return large;
    if (field.type === 'int' && byMark === undefined) return large;
    if (byMark !== undefined) return byMark;
    throw refusal(text, `may be ${small} or ${large}. Write it without a thousands separator, or with fewer decimals`);
  }

  private choice(text: string, { choices = [] }: Field): string {
    const choice = choices.find((known) => looseKey(known) === looseKey(text.slice(0, 200)));
    if (choice === undefined) throw refusal(text, `must be one of ${choices.join(', ')}`);
    return choice;
  }

  private list(text: string, field: Field): unknown {
    if (text.startsWith('[')) return jsonIn(text);
    if (text.toLowerCase() === 'none') return [];
    const words = text.split(/[;,\n]/, MOST_LISTED + 1).flatMap((word) => word.trim() || []);
    if (words.length > MOST_LISTED || words.some((word) => word.length > MOST_LISTED))
      throw refusal(text, 'is too long');
    if (!field.shape) return words.map((word) => this.read(word, { ...field, list: undefined }));
    const counted = countedField(field);
    if (!counted) throw refusal(text, 'must be a JSON list');
    return words.map(titleOf).map(({ name, count = 1 }) => ({ [counted.name]: name, count }));
  }
}
