import { Problem } from 'skyhelm-rules';

const NO_ANSWER = 'The server did not answer. Check that it is running, and that you are connected.';

/** The rules name a field as `"ship.weapons[0].count" must be…`, which a message beside that field need not. */
export const plainMessage = (message: string): string => message.replace(/^"[^" ]+" (?=[a-z])/, 'This ');

export function messageOf(error: unknown): string {
  if (error instanceof Problem && error.code === 'unavailable') return NO_ANSWER;
  if (error instanceof TypeError && /import/i.test(error.message)) return NO_ANSWER;
  return error instanceof Error ? error.message : 'Something went wrong.';
}

/** What a refusal says of the field at a JSON Pointer. */
export function errorAt(error: unknown, path: string): string | undefined {
  const found = error instanceof Problem ? error.errors.find((one) => one.path === path) : undefined;
  return found && plainMessage(found.message);
}
