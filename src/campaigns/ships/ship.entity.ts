import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Ledger, ShipSpec } from '../../rules/core';
import type { Metadata } from '../records/metadata';
import { CampaignRecord } from '../records/stored-records';

@Entity('ships')
export class ShipRow extends CampaignRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  /** The ship as calculations take it, with its condition. */
  @Column('json') spec!: ShipSpec;
  @Column('double precision') day!: number;
  @Column('double precision', { name: 'balance_gp' }) balanceGp!: number;
  @Column('json') ledger!: Ledger;
  @Column('json', { nullable: true }) metadata!: Metadata | null;
  /** The unfinished encounter that it is in. */
  @Column('uuid', { name: 'held_by', nullable: true }) heldBy!: string | null;
  @Column('integer') version!: number;
  /** What it counts for in the campaign's quota. */
  @Column('integer') bytes!: number;
  /** The same for its log, which goes with it. */
  @Column('integer', { name: 'log_bytes' }) logBytes!: number;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}
