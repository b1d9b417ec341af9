import type { Context } from '../../../core/context';
import type { Happening } from '../../../core/encounter/events';

/**
 * Where a rule reports: the event log in a battle, and the trace outside one. With neither it is nothing, so that
 * `log(ctx)?.add(…)` builds no text.
 */
export function log({
  events,
  trace,
}: Pick<Context, 'events' | 'trace'>): { add(happening: Happening): void } | undefined {
  return events ?? (trace && { add: ({ rule, text, detail }) => trace.add(rule, detail ? `${text} ${detail}` : text) });
}

/** A battle's log names the other ship, of which a calculation has only one. */
export const naming = (words: string, { events }: Pick<Context, 'events'>): string => (events ? ` ${words}` : '');
