import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Metadata } from '../../campaigns/records/metadata';
import { CampaignRecord } from '../../campaigns/records/stored-records';
import type { BattleDice, EncounterState } from '../../rules/core';

/** An encounter as it stands. Each move writes this row anew, so its setup, events and snapshots have
 * tables of their own. */
@Entity('encounters')
export class EncounterRow extends CampaignRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text', { nullable: true }) name!: string | null;
  @Column('text') ruleset!: string;
  @Column('integer') version!: number;
  /** How many it has taken. An undo is not one. */
  @Column('integer') commands!: number;
  /** Event ids count from 1 without a gap. */
  @Column('integer', { name: 'last_event_id' }) lastEventId!: number;
  @Column('boolean') finished!: boolean;
  /** It then exists only for the game master. */
  @Column('boolean') hidden!: boolean;
  /** An undo leaves them where they are, so that no die is rolled twice. */
  @Column('json') dice!: BattleDice;
  /** As the game master sees it. */
  @Column('json') state!: EncounterState;
  @Column('json', { nullable: true }) metadata!: Metadata | null;
  /** Rises when its row in `encounter_setups` changes, so that each instance knows when its copy is out of date. */
  @Column('integer', { name: 'setup_version' }) setupVersion!: number;
  /** What it counts for in the campaign's quota, with its setup and events. Snapshots count for themselves. */
  @Column('integer') bytes!: number;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}
