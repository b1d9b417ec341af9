import type { Context } from '../../core/context';

/** A battle's log names the other ship, of which a calculation has only one. */
export const naming = (words: string, { events }: Pick<Context, 'events'>): string => (events ? ` ${words}` : '');
