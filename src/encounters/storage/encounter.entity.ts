import { Column, Entity, PrimaryColumn } from 'typeorm';
import { CampaignRecord } from '../../campaigns/records/stored-records';
import type { Homebrew } from '../../rules/core/catalog/catalog';
import type { Snapshot } from '../../rules/core/encounter/encounter';
import type { LoggedEvent } from '../../rules/core/encounter/events';
import type { BattleDice } from '../../rules/core/encounter/game';
import type { Setup } from '../../rules/core/encounter/setup.shapes';
import type { EncounterState } from '../../rules/core/encounter/state.shapes';
import type { HouseRuleChoice } from '../../rules/core/house-rules';

/** An encounter as it stands. Each move writes this row anew, so all that is large and constant is elsewhere. */
@Entity('encounters')
export class EncounterRow extends CampaignRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text', { nullable: true }) name!: string | null;
  @Column('text') ruleset!: string;
  @Column('integer') version!: number;
  /** How many it has taken, undos included. */
  @Column('integer') commands!: number;
  /** Event ids count from 1 without a gap. */
  @Column('integer', { name: 'last_event_id' }) lastEventId!: number;
  @Column('boolean') finished!: boolean;
  /** An undo leaves them where they are, so that no die is rolled twice. */
  @Column('json') dice!: BattleDice;
  /** As the game master sees it. */
  @Column('json') state!: EncounterState;
  /** What it counts for in the campaign's quota, with its setup and events. Snapshots count for themselves. */
  @Column('integer') bytes!: number;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}

/** What an encounter began with. It never changes. */
@Entity('encounter_setups')
export class SetupRow {
  @PrimaryColumn('uuid', { name: 'encounter_id' }) encounterId!: string;
  /** Each entrant has its `ship` written out, beside any `shipId`. */
  @Column('json') setup!: Setup;
  @Column('json', { name: 'house_rules' }) houseRules!: readonly HouseRuleChoice[];
  @Column('json') homebrew!: Homebrew;
  /** Its snapshots came from a file, and so cannot be trusted as the engine's own are. */
  @Column('boolean') imported!: boolean;
}

/** The engine's own state at one version: the newest to play on from, and earlier ones for undo. */
@Entity('encounter_snapshots')
export class SnapshotRow {
  @PrimaryColumn('uuid', { name: 'encounter_id' }) encounterId!: string;
  @PrimaryColumn('integer') version!: number;
  /** Where an undo goes by default. */
  @Column('integer', { nullable: true }) previous!: number | null;
  /** Text in the database, which only ever hands it back. */
  @Column('simple-json') snapshot!: Snapshot;
  @Column('integer') bytes!: number;
}

@Entity('encounter_events')
export class EventRow {
  @PrimaryColumn('uuid', { name: 'encounter_id' }) encounterId!: string;
  @PrimaryColumn('integer') id!: number;
  /** With its secrets. */
  @Column('json') event!: LoggedEvent;
}
