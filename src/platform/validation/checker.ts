import Ajv, { type ErrorObject, type ValidateFunction } from 'ajv';
import { sumOf } from '../../rules/core/numbers';
import { isRecord, memoized } from '../../rules/core/objects';
import type { Field } from '../../rules/core/shapes/shape';
import { type Form } from './form';
import { type Direction, flatSchema } from './json-schema';
import { unsafePart } from './safe-values';
import { type Fault, faultOf } from './wording';

const MOST_FAULTS = 20;

/** Ajv keeps an object for each error, and has no cap of its own. */
const MOST_PARTS_SEARCHED = 10_000;
const OPTIONS = { validateSchema: false, meta: false, messages: false };
const untilFirstError = new Ajv(OPTIONS);
const forAllErrors = new Ajv({ ...OPTIONS, allErrors: true });

/** An object's own fields, and the items of those that are lists. */
const partsIn = (value: unknown): number =>
  isRecord(value) ? sumOf(Object.values(value), (held) => 1 + (Array.isArray(held) ? held.length : 0)) : 0;

/**
 * Checks one form. Ajv checks each object's own fields, and this class walks into the nested ones: so every form is
 * compiled once however many others hold it, and a request with thousands of faults costs no more than its first few.
 */
export class Checker {
  static readonly of: Record<Direction, (form: Form) => Checker> = {
    request: memoized((form) => new Checker(form, 'request')),
    answer: memoized((form) => new Checker(form, 'answer')),
  };

  private readonly validate: ValidateFunction;
  private validateAll?: ValidateFunction;
  /** What else there is to check in a field's values, by the field's name. */
  private readonly deeper = new Map<string, (value: unknown, faults: Fault[]) => void>();

  private constructor(
    private readonly form: Form,
    private readonly direction: Direction,
  ) {
    this.validate = untilFirstError.compile(flatSchema[direction](form));
    for (const field of form.fields) this.lookInside(field);
  }

  /** Adds what is wrong with `value` to `faults`, up to a cap. */
  check(value: unknown, faults: Fault[] = []): Fault[] {
    if (!this.validate(value)) this.report(this.errorsIn(value), value, faults);
    if (!isRecord(value)) return faults;
    for (const name in value) {
      const check = this.deeper.get(name);
      if (!check) continue;
      const before = faults.length;
      check(value[name], faults);
      if (faults.length > before) placeUnder(name, faults, before);
    }
    return faults;
  }

  /** For a value that has just failed: all its errors, or of a very large one the first. */
  private errorsIn(value: unknown): readonly ErrorObject[] {
    if (partsIn(value) > MOST_PARTS_SEARCHED) return this.validate.errors ?? [];
    this.validateAll ??= forAllErrors.compile(flatSchema[this.direction](this.form));
    this.validateAll(value);
    return this.validateAll.errors ?? [];
  }

  private report(errors: readonly ErrorObject[], value: unknown, faults: Fault[]): void {
    let lastPath: string | undefined;
    for (const error of errors) {
      if (faults.length >= MOST_FAULTS) return;
      const extra: string | undefined = error.params.additionalProperty;
      if (extra !== undefined && isRecord(value) && value[extra] === undefined) continue;
      const fault = faultOf(error, this.form);
      if (fault.path !== lastPath || extra !== undefined) faults.push(fault);
      lastPath = fault.path;
    }
  }

  private lookInside(field: Field): void {
    const checkOne = this.valueCheck(field);
    if (!checkOne) return;
    const checkEach = (items: unknown, faults: Fault[]) => {
      if (!Array.isArray(items)) return;
      for (let index = 0; index < items.length && faults.length < MOST_FAULTS; index++) {
        const before = faults.length;
        checkOne(items[index], faults);
        if (faults.length > before) placeUnder(index, faults, before);
      }
    };
    this.deeper.set(field.name, field.list ? checkEach : checkOne);
  }

  private valueCheck({ shape, type }: Field): ((value: unknown, faults: Fault[]) => void) | undefined {
    if (shape) {
      let nested: Checker | undefined;
      return (value, faults) => {
        if (isRecord(value)) (nested ??= Checker.of[this.direction](this.form.nested(shape))).check(value, faults);
      };
    }
    if (this.direction === 'answer' || (type !== 'json' && type !== 'text' && type !== 'id')) return undefined;
    return (value, faults) => {
      const unsafe = (type === 'json' || typeof value === 'string') && unsafePart(value);
      if (unsafe && faults.length < MOST_FAULTS) faults.push(unsafe);
    };
  }
}

function placeUnder(key: string | number, faults: readonly Fault[], from: number): void {
  for (const fault of faults.slice(from)) fault.path = `/${key}${fault.path}`;
}
