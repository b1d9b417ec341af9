import { Column, Entity, PrimaryColumn } from 'typeorm';
import { CampaignRecord } from '../campaigns/records/stored-records';
import type { LogEntry } from './logbook.shapes';
import type { Undo } from './undo';

@Entity('log_entries')
export class LogEntryRow extends CampaignRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'ship_id' }) shipId!: string;
  /** As it was answered. It is never worked out again. */
  @Column('json') entry!: Omit<LogEntry, 'id'>;
  @Column('json') undo!: Undo;
  /** The entry that it takes back. */
  @Column('uuid', { nullable: true }) voids!: string | null;
  /** What it counts for in the campaign's quota. */
  @Column('integer') bytes!: number;
}
