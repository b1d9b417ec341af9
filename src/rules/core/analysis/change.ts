import { invalidRequest } from '../problem';
import { fieldsOf, type Shape } from '../shapes/shape';
import { listed } from '../words';
import type { Change } from './trial';

const badPath = (why: string) => invalidRequest(`This path cannot be varied: ${why}`, '/vary/path');

function inList(list: unknown, shape: Shape | undefined, [step = '', ...rest]: string[], value: unknown): unknown[] {
  const index = /^(0|[1-9]\d*)$/.test(step) ? Number(step) : Infinity;
  if (!Array.isArray(list) || index >= list.length) throw badPath(`the list has no item "${step}".`);
  if (rest.length > 0) return list.with(index, inObject(list[index], shape, rest, value));
  return value === null ? list.toSpliced(index, 1) : list.with(index, value);
}

function inObject(holder: unknown, shape: Shape | undefined, [step, ...rest]: string[], value: unknown): object {
  const fields = shape ? fieldsOf(shape) : [];
  const field = fields.find(({ name }) => name === step);
  if (!field) {
    const known =
      fields.length > 0
        ? ` Try ${listed(
            fields.map(({ name }) => name),
            'or',
          )}.`
        : '';
    throw badPath(`there is no field "${step}".${known}`);
  }
  const { [field.name]: held, ...others } = (holder ?? {}) as Record<string, unknown>;
  const after = rest.length === 0 ? value : (field.list ? inList : inObject)(held, field.shape, rest, value);
  return after === null ? others : { ...others, [field.name]: after };
}

/** A copy of the request with the change made. The path must follow the shape; the value is not checked here. */
export function withChange<T extends object>(shape: Shape, request: T, change: Change | undefined): T {
  if (!change) return request;
  if (!change.path.startsWith('/')) throw badPath('it must be a JSON Pointer, such as /ships/0/ship/pilot/checkBonus.');
  return inObject(request, shape, change.path.slice(1).split('/'), change.value) as T;
}
