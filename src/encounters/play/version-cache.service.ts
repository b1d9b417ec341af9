import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/http/caller';
import type { Played } from '../../rules/core';
import { type Head, moveAt, snapshotOf, type StoredSnapshot } from '../storage/heads';
import { MoveRunner } from './move.runner';
import type { StoredBattlefield } from './battlefield-cache.service';

/** What may be done in a battle as it stands. Requests share it, so nothing may change it. */
export type CachedOptions = Pick<Played, 'options' | 'autopilot' | 'reach'>;

interface Version {
  packed: StoredSnapshot['snapshot'];
  json: string;
  forPlayer?: CachedOptions;
  forGameMaster?: CachedOptions;
}

/**
 * Everybody at a table reads each version of a battle, and the next move starts from it, so it is unpacked and its
 * options are worked out once. A version is known by its stored bytes, and so is never out of date, only unused.
 */
@Injectable()
export class VersionCache {
  /** Only the last one, and only for as long as its battlefield is kept. */
  private readonly latest = new WeakMap<StoredBattlefield, Version>();

  constructor(private readonly runner: MoveRunner) {}

  /** The snapshot as JSON. */
  unpacked(battlefield: StoredBattlefield, stored: StoredSnapshot): string {
    return this.versionOf(battlefield, stored).json;
  }

  async optionsAt(
    battlefield: StoredBattlefield,
    head: Head,
    { forPlayer, reach: wantsReach }: { forPlayer: boolean; reach?: boolean },
    caller: Caller,
  ): Promise<CachedOptions> {
    if (head.finished) return { options: [], autopilot: [] };
    const version = this.versionOf(battlefield, head);
    const reader = forPlayer ? 'forPlayer' : 'forGameMaster';
    const known = version[reader];
    if (known && !wantsReach) {
      caller.budget.addLines(known.options.length);
      return known;
    }
    const order = { ...moveAt(head, { kind: 'look' }, version.json, forPlayer), reach: wantsReach };
    const { options, autopilot, reach } = await this.runner.play(battlefield, order, caller);
    version[reader] = { options, autopilot };
    return { options, autopilot, reach };
  }

  /** Keeps what a move has already worked out. */
  remember(battlefield: StoredBattlefield, packed: Buffer, played: Played, forPlayer: boolean): void {
    const { snapshot: json, options, autopilot } = played;
    const version: Version = { packed: packed.toString('hex'), json };
    version[forPlayer ? 'forPlayer' : 'forGameMaster'] = { options, autopilot };
    this.latest.set(battlefield, version);
  }

  private versionOf(battlefield: StoredBattlefield, stored: StoredSnapshot): Version {
    let version = this.latest.get(battlefield);
    if (version?.packed !== stored.snapshot)
      this.latest.set(battlefield, (version = { packed: stored.snapshot, json: snapshotOf(stored) }));
    return version;
  }
}
