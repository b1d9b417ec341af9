import type { Migration } from '../src/platform/database/migrate';
import { Campaigns1798860000000 } from './1798860000000-campaigns';
import { Logbook1798864000000 } from './1798864000000-logbook';
import { Encounters1798870000000 } from './1798870000000-encounters';
import { ImportedEncounters1798871000000 } from './1798871000000-imported-encounters';
import { Jobs1798872000000 } from './1798872000000-jobs';
import { QuickSnapshots1798873000000 } from './1798873000000-quick-snapshots';
import { QuickFirstAnswers1798874000000 } from './1798874000000-quick-first-answers';
import { IdempotencyRecords1798880000000 } from './1798880000000-idempotency-records';
import { PackedBattles1798881000000 } from './1798881000000-packed-battles';
import { RecordDetails1798882000000 } from './1798882000000-record-details';
import { JobParts1798890000000 } from './1798890000000-job-parts';
import { PlayerDice1798892000000 } from './1798892000000-player-dice';
import { HiddenEncounters1798893000000 } from './1798893000000-hidden-encounters';
import { Places1798895000000 } from './1798895000000-places';
import { KeyHomes1798896000000 } from './1798896000000-key-homes';

/** Oldest first. TypeORM orders them by the time at the end of each class name. */
export const MIGRATIONS: readonly Migration[] = [
  Campaigns1798860000000,
  Logbook1798864000000,
  Encounters1798870000000,
  ImportedEncounters1798871000000,
  Jobs1798872000000,
  QuickSnapshots1798873000000,
  QuickFirstAnswers1798874000000,
  IdempotencyRecords1798880000000,
  PackedBattles1798881000000,
  RecordDetails1798882000000,
  JobParts1798890000000,
  PlayerDice1798892000000,
  HiddenEncounters1798893000000,
  Places1798895000000,
  KeyHomes1798896000000,
];
