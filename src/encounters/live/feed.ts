import type { Database } from '../../platform/database/database.service';
import type { StoredBattlefield } from '../play/battlefield-cache.service';
import { type LogPart, readLog } from '../storage/log';
import type { LiveVersion, LiveVersions } from './live-versions.service';

/** The signal, with an encounter's id, that it may have new events or be gone. */
export const ENCOUNTER_CHANGED = 'encounter-changed';

const EVENTS_A_READ = 500;
const PARTS_KEPT = 32;

/** One encounter's log for all who follow it on this instance. Readers at the same place share one query. */
export class Feed {
  /** Each is called when there may be more to read. */
  readonly readers = new Set<() => void>();
  /** Rises with each sign of a change. */
  changes = 0;
  /** The newest version that any read has heard of. */
  version = 0;
  private liveVersion: Promise<LiveVersion | undefined> | undefined;
  /** By the id that they follow. */
  private readonly parts = new Map<number, Promise<LogPart | undefined>>();

  constructor(
    readonly id: string,
    private readonly database: Database,
    private readonly liveVersions: LiveVersions,
  ) {}

  readonly wake = (): void => {
    this.changes++;
    this.parts.clear();
    this.liveVersion = undefined;
    for (const reader of this.readers) reader();
  };

  /** The events after this id, as of the last `wake` or later. Nothing, once the encounter is gone. */
  partAfter(after: number): Promise<LogPart | undefined> {
    let part = this.parts.get(after);
    if (!part) {
      if (this.parts.size >= PARTS_KEPT) this.parts.clear();
      this.parts.set(after, (part = this.read(after)));
    }
    return part;
  }

  /** The battle as of the last `wake` or later. Nothing, once the encounter is gone. */
  present(): Promise<LiveVersion | undefined> {
    return (this.liveVersion ??= this.liveVersions.read(this.id).catch((error: unknown) => {
      this.liveVersion = undefined;
      throw error;
    }));
  }

  battlefieldAt(setupVersion: number): Promise<StoredBattlefield> {
    return this.liveVersions.battlefieldOf(this.id, setupVersion);
  }

  private async read(after: number): Promise<LogPart | undefined> {
    try {
      const part = await this.database.read((session) => readLog(session, this.id, after, EVENTS_A_READ));
      this.version = Math.max(this.version, part?.version ?? 0);
      return part;
    } catch (error) {
      this.parts.delete(after);
      throw error;
    }
  }
}
