import type { Action, Candidate } from '../../core/encounter/combat';
import type { Ctx } from '../context';
import type { WayfarerSpec } from '../ship/spec';
import type { WayfarerCommand, WayfarerSetup, WayfarerShipView } from './battle.shapes';
import type { Fight, Fighter } from './model/fighter';

export interface WayfarerEngine {
  ctx: Ctx;
  spec: WayfarerSpec;
  ship: Fighter;
  battle: Fight;
  setup: WayfarerSetup;
  command: WayfarerCommand;
  view: WayfarerShipView;
}

export type ShipAction = Action<WayfarerEngine>;
export type Offer = Candidate<WayfarerEngine>;
export type Order = WayfarerCommand;
