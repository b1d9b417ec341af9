import type { Person } from '../../core/people/person';
import type { Vitals } from '../../core/people/vitals';
import type { Fitting } from '../../core/ship/fittings';
import type { ConcordanceAmmunition } from '../data/ammunition';
import type { ConcordanceEquipment } from '../data/equipment';
import type { ConcordanceMagicItem } from '../data/magic';
import type { MountedWeapon } from './armament';
import type { Company } from './crew';
import type { Drive } from './drive';
import type { Frame, Refit } from './hull';
import type { AirQuality, ConcordancePilot, ConcordanceSpec, Surface } from './ship.shapes';

/** All that is fixed about a ship. */
export interface ConcordanceDesign {
  spec: ConcordanceSpec;
  printed: Frame;
  hull: Frame;
  helm: Drive;
  /** The helm and then each back-up, in the order that they take over. */
  drives: readonly Drive[];
  pilots: readonly ConcordancePilot[];
  /** Each pilot at the same index, and then the other characters. */
  people: readonly Person[];
  crew: Company;
  weapons: readonly MountedWeapon[];
  ram: MountedWeapon | undefined;
  netted: boolean;
  refits: readonly Refit[];
  equipment: readonly Fitting<ConcordanceEquipment>[];
  magicItems: readonly Fitting<ConcordanceMagicItem>[];
  ammunition: readonly Fitting<ConcordanceAmmunition>[];
}

/** A request's `condition` with nothing left out. */
export interface Condition {
  hp: number;
  lostMaterialHp: number;
  unskilledHp: number;
  holes: number;
  shearedPoints: number;
  ratingLossRounds: number[];
  maneuverLossRounds: number[];
  fireDice: number | undefined;
  fireDieSides: number;
  fireDamage: number;
  airQuality: AirQuality;
  crewLost: number;
  /** The lowest first. */
  woundedHp: number[];
  helmsmenDown: number;
  linksLost: number;
  linksDown: number;
  downRounds: number;
  helmStoppedRounds: number[];
  helmDestroyed: boolean;
  destroyedBackups: number[];
  landsOn: Surface | undefined;
  /** By the weapon's index. */
  weaponHp: number[];
}

/** A ship as it is at one moment. A ship in a battle is one too. */
export interface ConcordanceShipState {
  key: string;
  name: string;
  design: ConcordanceDesign;
  condition: Condition;
  vitals: Vitals[];
  /** The index of the pilot who had the helm when it was last looked at, so that a change is noticed. */
  seat: number;
  /** The rating that the helm is being run at, before any loss. */
  running: number;
  /** What the victims of the helm and of the back-up have lost since the ship was built. */
  drainedHp: [helm: number, backup: number];
  /** The same for the items of furnaces. */
  itemsBurnt: [helm: number, backup: number];
  /** The crew who have been knocked off their feet. */
  prone: number;
}
