import type { Refusal } from '../core/encounter/combat';
import { notAllowed } from '../core/problem';

/** A rule states its refusal once: a battle returns it, and a calculation throws it with this. */
export function insist(refusal: Refusal | undefined, path = ''): void {
  if (refusal) throw notAllowed(refusal.rule, refusal.message, refusal.field ? `/${refusal.field}` : path);
}
