import type { Action, Candidate } from '../../core/encounter/combat';
import type { WayfarerContext } from '../data/context';
import type { WayfarerSpec } from '../ship/spec';
import type { WayfarerCommand, WayfarerSetup, WayfarerShipView } from './battle.shapes';
import type { WayfarerBattle, WayfarerShip } from './model/ship';

export interface WayfarerEngine {
  ctx: WayfarerContext;
  spec: WayfarerSpec;
  ship: WayfarerShip;
  battle: WayfarerBattle;
  setup: WayfarerSetup;
  command: WayfarerCommand;
  view: WayfarerShipView;
}

export type ShipAction = Action<WayfarerEngine>;
export type Offer = Candidate<WayfarerEngine>;
