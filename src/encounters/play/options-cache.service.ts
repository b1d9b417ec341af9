import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/http/caller';
import type { Played } from '../../rules/core';
import { type Head, moveAt } from '../storage/heads';
import { MoveRunner } from './move.runner';
import type { StoredBattlefield } from './battlefield-cache.service';

/** What may be done in a battle as it stands. Requests share it, so nothing may change it. */
export type CachedOptions = Pick<Played, 'options' | 'autopilot' | 'reach'>;

type VersionOptions = Pick<Head, 'version' | 'snapshot'> & { forPlayer?: CachedOptions; forGameMaster?: CachedOptions };

/** Everybody at a table reads each version of a battle, so its options are worked out once for them all. */
@Injectable()
export class OptionsCache {
  /** Only the version that was last asked for, and only for as long as its battlefield is kept. */
  private readonly latest = new WeakMap<StoredBattlefield, VersionOptions>();

  constructor(private readonly runner: MoveRunner) {}

  async at(
    battlefield: StoredBattlefield,
    head: Head,
    asked: { forPlayer: boolean; reach?: boolean },
    caller: Caller,
  ): Promise<CachedOptions> {
    if (head.finished) return { options: [], autopilot: [] };
    const cache = this.cachedAt(battlefield, head);
    const reader = asked.forPlayer ? 'forPlayer' : 'forGameMaster';
    const known = cache[reader];
    if (known && !asked.reach) {
      caller.budget.addLines(known.options.length);
      return known;
    }
    const order = { ...moveAt(head, { kind: 'look' }), ...asked };
    const { options, autopilot, reach } = await this.runner.play(battlefield, order, caller);
    cache[reader] = { options, autopilot };
    return { options, autopilot, reach };
  }

  private cachedAt(battlefield: StoredBattlefield, { version, snapshot }: Head): VersionOptions {
    let cache = this.latest.get(battlefield);
    if (cache?.version !== version || cache.snapshot !== snapshot)
      this.latest.set(battlefield, (cache = { version, snapshot }));
    return cache;
  }
}
