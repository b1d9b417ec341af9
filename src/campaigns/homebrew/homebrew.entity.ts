import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Entry, HomebrewKind } from '../../rules/core';

@Entity('homebrew')
export class HomebrewRow {
  @PrimaryColumn('uuid', { name: 'campaign_id' }) campaignId!: string;
  @PrimaryColumn('text') kind!: HomebrewKind;
  @PrimaryColumn('text') id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) seq!: string;
  @Column('json') entry!: Entry;
  /** The campaign's homebrew version when this was written, so that an id that is used again repeats no ETag. */
  @Column('integer') version!: number;
  @Column('integer') bytes!: number;
}
