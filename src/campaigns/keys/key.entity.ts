import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Role } from '../access/roles';
import { CampaignRecord } from '../records/stored-records';

@Entity('keys')
export class KeyRow extends CampaignRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') hash!: string;
  @Column('text') role!: Role;
  @Column('text', { nullable: true }) name!: string | null;
  @Column('text', { array: true }) ships!: string[];
  @Column('text', { array: true }) characters!: string[];
  @Column('uuid', { nullable: true }) aboard!: string | null;
  /** Each bound character's home: see `HeldCharacter`. */
  @Column('jsonb', { default: {} }) homes!: Record<string, string>;
  @Column('boolean', { name: 'writes_log' }) writesLog!: boolean;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}
