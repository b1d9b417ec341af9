import { Column, Entity, PrimaryColumn } from 'typeorm';
import { CampaignRecord } from '../campaigns/records/stored-records';
import type { JobStatus } from './job.shapes';

/** What a caller reads of a job. Its working state is in other columns, which only `JobStore` touches. */
@Entity('jobs')
export class JobRow extends CampaignRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  @Column('text') status!: JobStatus;
  @Column('double precision') progress!: number;
  @Column('json', { nullable: true }) problem!: object | null;
  /** What it counts for in the campaign's quota. */
  @Column('integer') bytes!: number;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  @Column('timestamptz', { name: 'finished_at', nullable: true }) finishedAt!: Date | null;
}
