import { nearIds } from '../ids';
import { isRecord, memoized } from '../objects';
import type { Form } from '../shapes/form';
import type { Direction } from '../shapes/json-schema';
import { type Field, maxItemsOf } from '../shapes/shape';
import { counted } from '../words';
import { pointerTo } from './safe-values';
import { faultHere, valueCheck } from './value-checks';
import type { Fault } from './wording';

/** So that a request with thousands of faults costs no more than its first few. */
const MOST_FAULTS = 20;

/** Adds what is wrong with a value to `faults`, with paths that start at that value. */
type Check = (value: unknown, faults: Fault[]) => void;

function placeUnder(key: string | number, faults: readonly Fault[], from: number): void {
  for (const fault of faults.slice(from)) fault.path = `/${key}${fault.path}`;
}

function listCheck(checkItem: Check, fewest: number, most: number): Check {
  return (items, faults) => {
    if (!Array.isArray(items)) return void faults.push(faultHere('must be a list'));
    if (items.length < fewest) faults.push(faultHere(`must have at least ${counted(fewest, 'item')}`));
    if (items.length > most) return void faults.push(faultHere(`must have at most ${counted(most, 'item')}`));
    for (let index = 0; index < items.length && faults.length < MOST_FAULTS; index++) {
      const before = faults.length;
      checkItem(items[index], faults);
      if (faults.length > before) placeUnder(index, faults, before);
    }
  };
}

/** Checks values against one form. It generates no code, which a strict Content-Security-Policy would forbid. */
export class Checker {
  static readonly of: Record<Direction, (form: Form) => Checker> = {
    request: memoized((form) => new Checker(form, 'request')),
    answer: memoized((form) => new Checker(form, 'answer')),
  };

  private readonly required: readonly string[];
  private readonly checks: ReadonlyMap<string, Check>;

  private constructor(
    private readonly form: Form,
    private readonly direction: Direction,
  ) {
    this.required = form.fields.filter((field) => field.required).map(({ name }) => name);
    this.checks = new Map(form.fields.map((field) => [field.name, this.fieldCheck(field)]));
  }

  /** Adds what is wrong with `value` to `faults`, up to a cap. A field that is `undefined` counts as left out. */
  check(value: unknown, faults: Fault[] = []): Fault[] {
    if (!isRecord(value)) {
      faults.push(faultHere('must be an object'));
      return faults;
    }
    for (const name of this.required) {
      if (value[name] === undefined && faults.length < MOST_FAULTS)
        faults.push({ path: `/${name}`, message: 'is required' });
    }
    for (const name in value) {
      const before = faults.length;
      if (before >= MOST_FAULTS) break;
      const held = value[name];
      if (held === undefined) continue;
      const check = this.checks.get(name);
      if (!check) faults.push(this.unknownField(name));
      else check(held, faults);
      if (check && faults.length > before) placeUnder(name, faults, before);
    }
    return faults;
  }

  private unknownField(name: string): Fault {
    return {
      path: pointerTo(name),
      message: 'is not a known field',
      unknown: { kind: 'field', owner: this.form.name ?? '', word: name },
      suggestions: nearIds(name.slice(0, 100), [...this.checks.keys()]),
    };
  }

  private fieldCheck(field: Field): Check {
    const checkOne = this.itemCheck(field);
    if (!field.list) return checkOne;
    return this.direction === 'request'
      ? listCheck(checkOne, field.minItems ?? 0, maxItemsOf(field))
      : listCheck(checkOne, 0, Infinity);
  }

  private itemCheck(field: Field): Check {
    const { shape } = field;
    if (shape) {
      let nested: Checker | undefined;
      return (value, faults) =>
        void (nested ??= Checker.of[this.direction](this.form.nested(shape))).check(value, faults);
    }
    const faultIn = valueCheck(field, this.direction === 'request');
    return (value, faults) => {
      const fault = faultIn(value);
      if (fault) faults.push(fault);
    };
  }
}
