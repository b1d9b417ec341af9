import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { HouseRuleChoice } from '../rules/core';
import type { PlayerDice } from './campaign.shapes';
import type { Metadata } from './records/metadata';

@Entity('campaigns')
export class CampaignRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  @Column('text') ruleset!: string;
  @Column('json', { name: 'house_rules' }) houseRules!: HouseRuleChoice[];
  @Column('text', { name: 'player_dice' }) playerDice!: PlayerDice;
  @Column('integer') version!: number;
  /** Rises with every change to its homebrew or places, so that each instance knows when its copy is out of date. */
  @Column('integer', { name: 'homebrew_version' }) homebrewVersion!: number;
  /** The day that the game master has advanced to. The campaign's is this or its latest ship's. */
  @Column('double precision', { name: 'least_day' }) leastDay!: number;
  @Column('integer', { name: 'stored_bytes' }) storedBytes!: number;
  @Column('integer', { name: 'ship_count' }) shipCount!: number;
  @Column('json', { nullable: true }) metadata!: Metadata | null;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}
