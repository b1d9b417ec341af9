import { CalculationRequest } from '../calculations/calculation';
import type { Combat } from '../encounter/combat';
import { memoized } from '../objects';
import { invalidRequest } from '../problem';
import { combine, fieldsOf, omit, pick, type Shape } from '../shapes/shape';
import { listed } from '../words';
import type { Change } from './trial';

/** The fields of a request that a trial may change. */
const variablePartOf = memoized((combat: Combat) =>
  combine(omit(combat.setup, 'autopilot'), pick(CalculationRequest, 'houseRules')),
);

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
    const names = fields.map(({ name }) => name);
    throw badPath(`there is no field "${step}".${names.length > 0 ? ` Try ${listed(names, 'or')}.` : ''}`);
  }
  const { [field.name]: held, ...others } = (holder ?? {}) as Record<string, unknown>;
  const after = rest.length === 0 ? value : (field.list ? inList : inObject)(held, field.shape, rest, value);
  return after === null ? others : { ...others, [field.name]: after };
}

/** A copy of the request with the change made. The path must follow the shape; the value is not checked here. */
export function withChange<T extends object>(combat: Combat, request: T, change: Change | undefined): T {
  if (!change) return request;
  if (!change.path.startsWith('/')) throw badPath('it must be a JSON Pointer, such as /ships/0/ship/pilot/checkBonus.');
  const changed = inObject(request, variablePartOf(combat), change.path.slice(1).split('/'), change.value) as T;
  return withChange(combat, changed, change.also);
}
