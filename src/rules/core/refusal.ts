import type { Refusal } from './encounter/combat';
import { notAllowed } from './problem';

/** A rule states its refusal once: a battle returns it, and a calculation throws it, at its own field or else at this one. */
export function insist(refusal: Refusal | undefined, field?: string): void {
  if (!refusal) return;
  const atFault = refusal.field ?? field;
  throw notAllowed(refusal.rule, refusal.message, atFault === undefined ? '' : `/${atFault}`);
}
