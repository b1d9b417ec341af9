import { useEffect, useMemo, useState } from 'react';
import type { EncounterEvent } from 'skyhelm-rules';
import type { MapState } from 'skyhelm-rules/board';
import { canReplay, replayed, timeless } from './replayed';

export const BEAT_MS = 550;
/** Of a long run of news only the end is acted out, so that nobody waits for it. */
const MOST_BEATS = 8;
const ACTED = new Set(['move', 'attack', 'broadside', 'damage']);

const isActed = ({ kind }: EncounterEvent): boolean => ACTED.has(kind);

export const wantsStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export interface Playback {
  /** The battle as it is drawn now. */
  state: MapState;
  /** The events so far. */
  told: readonly EncounterEvent[];
  /** The event that is being acted out. */
  beat?: EncounterEvent;
  /** Whether the state is the battle's present one. */
  isCurrent: boolean;
  /** Set while the person steps through the past: how many events have been told. */
  step?: number;
  goTo(step: number | undefined): void;
}

/** Acts out new events one by one, or shows the battle as it stood after any of them. */
export function usePlayback(live: MapState, events: readonly EncounterEvent[]): Playback {
  const [{ count, isActing }, setSeen] = useState({ count: events.length, isActing: false });
  const [step, goTo] = useState<number>();
  // A solo undo shortens the log.
  if (count > events.length) setSeen({ count: events.length, isActing: false });
  const isBehind = count < events.length;

  useEffect(() => {
    if (!isBehind && !isActing) return;
    const canAct = canReplay(events) && !document.hidden && !wantsStillness();
    const beats = events.flatMap((event, at) => (canAct && at >= count && isActed(event) ? at + 1 : []));
    const next = beats.slice(-MOST_BEATS)[0];
    const advance = () => setSeen({ count: next ?? events.length, isActing: next !== undefined });
    const timer = setTimeout(advance, isActing ? BEAT_MS : 0);
    return () => clearTimeout(timer);
  }, [events, count, isActing, isBehind]);

  return useMemo(() => {
    const shown = step ?? count;
    const told = events.slice(0, shown);
    const isCurrent = step === undefined && (!isBehind || !canReplay(events));
    const state = isCurrent ? live : replayed(step === undefined ? live : timeless(live), events, shown);
    return { state, told, beat: isActing || step !== undefined ? told.at(-1) : undefined, isCurrent, step, goTo };
  }, [live, events, count, isActing, isBehind, step]);
}
