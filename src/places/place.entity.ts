import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Place } from '../rules/world';

@Entity('places')
export class PlaceRow {
  @PrimaryColumn('uuid', { name: 'campaign_id' }) campaignId!: string;
  @PrimaryColumn('text') id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) seq!: string;
  @Column('json') place!: Place;
  /** The campaign's homebrew version when this was written. */
  @Column('integer') version!: number;
  @Column('integer') bytes!: number;
}
