import { Problem } from '../problem';
import type { Vary } from './simulation.shapes';
import type { Change } from './trial';

export const changesOf = (vary: Vary | undefined): Change[] =>
  vary?.values.map((value) => ({ path: vary.path, value })) ?? [];

/** Runs work on the request as one alternative has it, so that its problems point at that value. */
export function inAlternative<T>({ path: varied }: Change, index: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Problem) || error.code === 'too-large') throw error;
    if (error.details.errors[0]?.path === '/vary/path') throw error;
    const errors = error.details.errors.map(({ path, message }) => ({
      path: `/vary/values/${index}${path.startsWith(`${varied}/`) ? path.slice(varied.length) : ''}`,
      message,
    }));
    throw new Problem(error.code, `With value ${index} of vary: ${error.message}`, { ...error.details, errors });
  }
}
