import { useQuery } from '@tanstack/react-query';
import { useCallback, useEffect, useState } from 'react';
import { allPages, type StoredEncounter } from 'skyhelm-client';
import type { EncounterEvent } from 'skyhelm-rules';
import type { MapState } from 'skyhelm-rules/board';
import type { AnyTypes } from '../../books/books';
import type { Campaign } from '../../server/client';
import type { Order } from '../table';

export type BattleRecord = StoredEncounter<AnyTypes>;

export interface Progress {
  version: number;
  state: MapState;
  options: Order[];
  events: EncounterEvent[];
  warnings?: string[];
}

/** A battle and its log as they stand when the screen opens. The stream takes over from there. */
export function useOpening(campaign: Campaign, id: string) {
  return useQuery({
    queryKey: ['battle', id, 'opening'],
    async queryFn({ signal }) {
      const record = await campaign.getEncounter(id, {}, { signal });
      const events = await allPages((page) => campaign.encounterEvents(id, page, { signal }));
      return { ...record, events } as BattleRecord & Progress;
    },
    gcTime: 0,
    staleTime: Infinity,
  });
}

/** The answer to a command and the stream tell the same things, in either order. */
function merged(known: Progress, { events = [], ...news }: Partial<Progress>): Progress {
  const ids = new Set(known.events.map(({ id }) => id));
  const fresh = events.filter(({ id }) => !ids.has(id));
  return {
    ...known,
    ...((news.version ?? 0) > known.version && { warnings: [], ...news }),
    ...(news.version === known.version && news.warnings && { warnings: news.warnings }),
    events: fresh.length > 0 ? [...known.events, ...fresh].sort((a, b) => a.id - b.id) : known.events,
  };
}

export type LiveLink = { status: 'live' | 'lost' | 'over' } | { status: 'refused'; error: unknown };

/** Follows a stored battle. `learn` takes what a command's answer says, which may come before the stream's word of it. */
export function useLiveBattle(campaign: Campaign, opening: BattleRecord & Progress) {
  const [progress, setProgress] = useState<Progress>(opening);
  const [link, setLink] = useState<LiveLink>({ status: 'live' });
  const learn = useCallback((news: object) => setProgress((known) => merged(known, news)), []);

  useEffect(() => {
    const leaving = new AbortController();
    async function listen() {
      const after = opening.events.at(-1)?.id;
      for await (const update of campaign.follow(opening.id, { after, state: true, signal: leaving.signal })) {
        if (update.type === 'connection') setLink({ status: update.connected ? 'live' : 'lost' });
        else learn(update.type === 'event' ? { events: [update.event] } : update);
      }
      setLink({ status: 'over' });
    }
    listen().catch((error: unknown) => setLink({ status: 'refused', error }));
    return () => leaving.abort();
  }, [campaign, opening, learn]);

  return { progress, link, learn };
}
