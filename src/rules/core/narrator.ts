import type { Effect } from './calculations/attack.shapes';
import type { Context } from './context';
import type { Happening, Report } from './encounter/events';

type Readers = Pick<Context, 'events' | 'trace' | 'inPlay'>;

/** The ship that a story is about. */
export interface Subject {
  key: string;
  /** Collects what befalls it, for a calculation's answer. */
  effects?: Effect[];
}

/** A name such as "the crew" needs a capital where it starts a sentence. */
const capitalized = (text: string): string =>
  (text.startsWith('the ') ? `T${text.slice(1)}` : text).replaceAll('. the ', '. The ').replaceAll('! the ', '! The ');

/** Writes a rule's steps: to the events in a battle, and to the trace in a calculation. */
export class Narrator {
  constructor(
    private readonly ctx: Readers,
    private readonly subject: Subject | undefined,
  ) {}

  /** The event is about the subject, unless it names another `ship`. */
  add<const Kind extends string>(happening: Happening<Kind>): void {
    const { events, trace } = this.ctx;
    const { rule, text, detail } = happening;
    if (events) events.add<Kind>({ ship: this.subject?.key, ...happening, text: capitalized(text) });
    else trace?.add(rule, capitalized(detail ? `${text} ${detail}` : text));
  }

  /** Also lists the step among the subject's `effects`. The effect's id is the event's kind. */
  effect(effect: Effect & { text: string }, more: Omit<Report, 'kind' | 'text'>): void {
    this.subject?.effects?.push({ ...effect, text: capitalized(effect.text) });
    this.add({ kind: effect.id, text: effect.text, ...more });
  }
}

/** Nothing when nobody reads, so that `narrator(ctx, ship)?.add(…)` builds no text. */
export const narrator = (ctx: Readers, subject?: Subject): Narrator | undefined =>
  ctx.inPlay && (ctx.events || ctx.trace || subject?.effects) ? new Narrator(ctx, subject) : undefined;
