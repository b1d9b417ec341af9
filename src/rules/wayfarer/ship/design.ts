import type { Ability, DamageDice, DamageType } from '../../core/catalog/figures';
import type { Fitting } from '../../core/ship/fittings';
import type { WayfarerAmmunition } from '../data/ammunition';
import type { WayfarerEquipment } from '../data/equipment';
import type { RatingScale, WayfarerHelm } from '../data/helms';
import type { WayfarerModification } from '../data/modifications';
import type { Activation, ShipBoon } from '../data/shapes/boon';
import type { WayfarerCreature } from '../data/shapes/creature';
import type { WayfarerHull } from '../data/shapes/hull';
import type { MagicItemForm, WayfarerMagicItem } from '../data/shapes/magic-item';
import type { ShipTalent } from '../data/talents';
import type { WayfarerWeapon } from '../data/weapons';
import type { WayfarerCondition } from './condition';
import type { Broadside, WayfarerHelmChoice, WayfarerItemChoice, WayfarerSpec, WayfarerWeaponChoice } from './spec';

/** A hull's figures with every gap filled. Modifications change them; magic items and damage do not. */
export interface Body extends Record<Extract<Ability, 'str' | 'dex' | 'con'>, number> {
  ac: number;
  hp: number;
  damageThreshold: number;
  movementRating: number;
  tonnage: number;
  cargoTons: number;
  crewMin: number;
  crewMax: number;
  material: string | undefined;
  /** Open netting: half cover for crew and weapons on deck. */
  deckCover: boolean;
  /** A wheel-rudder is fitted. */
  turnsFreely: boolean;
  shoringWoodLb: number;
}

/** What a sample ship or a creature has in place of a helm, a crew and mounts. */
export interface StatBlock {
  crewCount: number;
  /** A creature's entry, for its traits. */
  creature?: WayfarerCreature;
  weapons: readonly { entry: WayfarerWeapon; count: number }[];
  /** The ways to spend a turn, as weapon and action ids. With none, it uses every weapon. */
  multiattacks: readonly (readonly string[])[];
}

export interface Frame {
  /** The catalog's hull, or one made up from a custom hull or a stat block. */
  hull: WayfarerHull;
  body: Body;
  statBlock: StatBlock | undefined;
  immunities: readonly DamageType[];
  resistances: readonly DamageType[];
}

export interface Drive {
  /** Absent for a rudder, a played iambus, a summoned boat and a stat block. */
  helm: Fitting<WayfarerHelm, WayfarerHelmChoice> | undefined;
  name: string;
  scale: RatingScale;
  /** Full Caster Level outside combat. */
  level: number;
  /** The rating where `scale` is none. */
  fixedRating: number;
  /** How many casters feed it. */
  seated: number;
  /** A bard plays the iambus. */
  played: boolean;
  doublesPace: boolean;
  runsAllDay: boolean;
  /** Spelljammer Shock stops it with no save. */
  casterless: boolean;
}

export interface ShipItem extends Fitting<WayfarerMagicItem, WayfarerItemChoice> {
  /** Names it in `condition.activeItems`: its form's id, or else its own. */
  key: string;
  form: MagicItemForm | undefined;
  boon: ShipBoon | undefined;
  /** Present where it works only once woken. */
  activation: Activation | undefined;
  magicBonus: number;
  /** How many of them work: fewer than `count` where attunement runs out. */
  working: number;
}

export interface ShipWeapon {
  key: string;
  entry: WayfarerWeapon;
  /** With the pilot's bonus for a melee weapon, and with magic. A woken statue's comes from `stats`. */
  attackBonus: number;
  /** With a ram's dice scaled to the ship. `magicBonus` is not in it. */
  damage: readonly DamageDice[];
  magicBonus: number;
  crew: number;
  ac: number;
  /** Absent for what cannot be damaged, such as a ram. */
  hp: number | undefined;
  broadside: Broadside | undefined;
  startsLoaded: boolean;
  /** Plain shots. Absent where they are not counted. */
  shots: number | undefined;
}

export interface ShipCrew {
  /** Those who were signed on to work, the pilot included. */
  count: number;
  /** Those of them that the ship's condition leaves. The figures below count only the living too. */
  living: number;
  eaters: number;
  breathers: number;
  dailyWagesGp: number;
  hp: number;
  saveBonus: number;
  stations: { kitchen: number; engineering: number; navigation: number };
}

export interface ShipPilot {
  maxHp: number;
  spellAttackBonus: number;
  conSaveBonus: number;
  mentalSaveBonus: number;
  talent: ShipTalent;
}

/** All that is fixed about a ship. `stats` adds what changes. */
export interface WayfarerDesign extends Frame {
  spec: WayfarerSpec;
  hullCostGp: number | undefined;
  drive: Drive;
  pilot: ShipPilot;
  crew: ShipCrew;
  weapons: readonly ShipWeapon[];
  weaponFittings: readonly Fitting<WayfarerWeapon, WayfarerWeaponChoice>[];
  modifications: readonly Fitting<WayfarerModification>[];
  equipment: readonly Fitting<WayfarerEquipment>[];
  ammunition: readonly Fitting<WayfarerAmmunition>[];
  items: readonly ShipItem[];
  /** What the items that need no waking add up to. */
  boon: ShipBoon;
  dailyWorks: readonly string[];
  /** The hands that keep it at full Speed, after Training Upkeep. */
  crewNeeded: number;
  woodLb: number;
  cargoUsedTons: number;
  /** It breaks apart at this many holes. */
  holeLimit: number;
  /** How long a spell's ship lasts in all. */
  lifeMinutes: number | undefined;
  /** The condition that it came with, checked. */
  condition: WayfarerCondition;
}
