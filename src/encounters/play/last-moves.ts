import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Visit } from '../../campaigns/access/gate.service';
import type { Grant } from '../../campaigns/access/roles';
import { bearerOf, hashOf } from '../../campaigns/access/secrets';
import type { KeyedCall } from '../../campaigns/records/keyed-call';
import type { EncounterIds } from '../encounter.shapes';
import type { Head } from '../storage/heads';

const MOST_ENCOUNTERS = 1000;
const MOST_CACHED_BYTES = 16 * 1024 * 1024;

/** What a move rests on. */
export type Footing = Pick<Visit, 'campaign' | 'key'> & { head: Head };

const keyHashOf = ({ caller }: KeyedCall): string => hashOf(bearerOf(caller) ?? '');

/**
 * Where this instance's last move left each battle, and the keys that moved there. It is a guess that saves the next
 * move its read: the write checks the version and the key, and no refusal is ever based on it.
 */
@Injectable()
export class LastMoves {
  private readonly cache = new LRUCache<string, Omit<Footing, 'key'> & { keys: Map<string, Grant> }>({
    max: MOST_ENCOUNTERS,
    maxSize: MOST_CACHED_BYTES,
    sizeCalculation: ({ head }) => head.snapshot.length,
  });

  recall(call: KeyedCall<EncounterIds>): Footing | undefined {
    const last = this.cache.get(call.ids.encounterId);
    const key = last?.campaign.id === call.ids.campaignId ? last.keys.get(keyHashOf(call)) : undefined;
    return last && key && { campaign: last.campaign, key, head: last.head };
  }

  remember(call: KeyedCall, { campaign, key, head }: Footing): void {
    const keys = this.cache.peek(head.id)?.keys ?? new Map<string, Grant>();
    if (![...keys.values()].includes(key)) keys.set(keyHashOf(call), key);
    this.cache.set(head.id, { campaign, head, keys });
  }

  forget(id: string): void {
    this.cache.delete(id);
  }
}
