import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.service';
import type { Caller } from '../../platform/http/caller';
import { Budget, type Option } from '../../rules/core';
import type { Seat } from '../access/seat';
import type { LiveState } from '../encounter.shapes';
import { VersionCache } from '../play/version-cache.service';
import { type StoredBattlefield, BattlefieldCache } from '../play/battlefield-cache.service';
import { readPresent } from '../storage/heads';

/** What one seat is sent of a version. `json` is the same as text. */
export interface Shown {
  live: LiveState;
  json: string;
}

/** One version of a battle, for all who follow it. */
export interface LiveVersion {
  version: number;
  setupVersion: number;
  lastEventId: number;
  hidden: boolean;
  /** Seats that play the same are given one and the same object. */
  shownTo(seat: Seat): Promise<Shown>;
}

/** The work is for every stream at once, and so belongs to none of their requests. */
const forAllStreams = (): Caller => ({
  requestId: 'streams',
  headers: {},
  isDirect: false,
  budget: new Budget(),
  signal: new AbortController().signal,
});

function once<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

/** Reads what streams need besides events. */
@Injectable()
export class LiveVersions {
  constructor(
    private readonly database: Database,
    private readonly battlefields: BattlefieldCache,
    private readonly versions: VersionCache,
  ) {}

  battlefieldOf(id: string, setupVersion: number): Promise<StoredBattlefield> {
    return this.battlefields.of(this.database, id, setupVersion);
  }

  /** One query. The options are worked out at most twice: for the game master, and for all players. */
  async read(id: string): Promise<LiveVersion | undefined> {
    const row = await readPresent(this.database, id);
    if (!row) return undefined;
    const { version, setupVersion, lastEventId, hidden, state } = row;
    const offered = new Map<boolean, Promise<Option[]>>();
    const shown = new Map<string, Promise<Shown>>();
    const optionsFor = async (battlefield: StoredBattlefield, forPlayer: boolean) =>
      (await this.versions.optionsAt(battlefield, row, { forPlayer }, forAllStreams())).options;
    const show = async (seat: Seat): Promise<Shown> => {
      const forPlayer = !seat.isGameMaster;
      const options =
        seat.key.role === 'viewer' ? [] : await once(offered, forPlayer, () => optionsFor(seat.battlefield, forPlayer));
      const live = { version, state: seat.state(state), options: seat.options(options, state) };
      return { live, json: JSON.stringify(live) };
    };
    return {
      version,
      setupVersion,
      lastEventId,
      hidden,
      shownTo: (seat) => once(shown, seat.outlook, () => show(seat)),
    };
  }
}
