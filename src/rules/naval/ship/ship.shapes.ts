import { Character } from '../../core/people/character.shapes';
import { Bonus, Choice, Flag, Id, Int, Nested } from '../../core/shapes/fields';
import { omit, pick } from '../../core/shapes/shape';
import { type CustomHull, customHullOf } from '../../core/ship/custom-hull';
import { weaponChoiceOf } from '../../core/ship/custom-weapon';
import {
  Crew,
  CrewGroup,
  HelmChoice,
  ModificationChoice,
  MOST_WEAPONS,
  Pilot,
  ShipCondition,
  ShipSpec,
  WeaponCondition,
} from '../../core/ship/ship.shapes';
import { NavalHull, NavalWeapon } from '../data/entry.shapes';
import { type Attitude, ATTITUDES, type Means, MEANS, type Place, PLACES } from '../data/terms';

export const SINKING_ROUNDS = 10;

export class NavalPilot extends pick(Pilot, 'checkBonus') {
  @Bonus('Added to initiative.', { default: 0 }) initiativeBonus?: number;
  @Int('Intelligence. A pilot needs 3 or more.', { max: 50, default: 10 }) intelligence?: number;
  @Bonus('Persuasion, for friendly or indifferent rowers.') persuasionBonus?: number;
  @Bonus('Intimidation, for hostile rowers.') intimidationBonus?: number;
  @Bonus('Animal Handling, for beasts.') animalHandlingBonus?: number;
}

class NavalCrew extends Crew {
  @Nested('A mixed crew, in place of `count`.', CrewGroup, { list: 20 }) groups?: CrewGroup[];
  @Choice('How the rowers take orders.', 'RowerAttitude', ATTITUDES, { default: 'indifferent' }) attitude?: Attitude;
  @Int("One hand's armor class, before cover.", { max: 100, default: 12, label: 'AC' }) ac?: number;
  @Int("One hand's hit points.", { min: 1, max: 1000, default: 11, label: 'Hit points' }) hp?: number;
}

class NavalCharacter extends Character {
  @Nested('Their figures, should they take the helm.', NavalPilot) asPilot?: NavalPilot;
}

export class NavalWeaponChoice extends weaponChoiceOf(NavalWeapon) {
  @Choice('Where they stand. Left out, on any free mount that fits.', 'MountPlace', PLACES) place?: Place;
  @Bonus("The gunner's bonus, in place of the usual one.") gunnerBonus?: number;
}

class EngineCondition extends omit(WeaponCondition, 'disabled') {}

export class NavalCondition extends ShipCondition {
  @Int("The sails' hit points now.") riggingHp?: number;
  @Int("The oars' hit points now.") oarsHp?: number;
  @Int('The hit points of the wheel or tiller now.') helmHp?: number;
  @Nested('Damaged weapons.', EngineCondition, { list: MOST_WEAPONS }) weapons?: EngineCondition[];
  @Flag('Whether it is on fire.') onFire?: boolean;
  @Int('How often the fire has burned it so far.', { max: 100_000 }) roundsOnFire?: number;
  @Int('With the hull at 0: the rounds until it is gone. At 0 it is destroyed.', { max: SINKING_ROUNDS })
  sinkingRounds?: number;
  @Flag('Whether nobody is at the helm.') pilotless?: boolean;
  @Int('Its speed now. Left out, it is under way at 30.', { max: 2400 }) speedFt?: number;
  @Choice('The means in use. Left out, sails, or oars for want of them.', 'Propulsion', MEANS, { list: 3, minItems: 1 })
  propulsion?: Means[];
}

class FixedHelm extends pick(HelmChoice, 'id', 'count') {}

export class NavalModificationChoice extends omit(ModificationChoice, 'option') {}

export class NavalSpec extends pick(ShipSpec, 'shipId', 'creature', 'equipment', 'ammunition', 'cargo') {
  @Id('The hull.', { kind: 'hulls', follow: 'hullEntry' }) hull?: string;
  @Nested('A hull of your own, in place of `hull`.', customHullOf(NavalHull)) customHull?: CustomHull<NavalHull>;
  @Nested('The control device, which the hull fixes.', FixedHelm) helm?: FixedHelm;
  @Nested('The pilot.', NavalPilot) pilot?: NavalPilot;
  @Nested('The crew.', NavalCrew) crew?: NavalCrew;
  @Nested('Siege engines.', NavalWeaponChoice, { list: MOST_WEAPONS }) weapons?: NavalWeaponChoice[];
  @Nested('Changes to the hull.', NavalModificationChoice, { list: 50 }) modifications?: NavalModificationChoice[];
  @Nested('Named people aboard, besides the pilot.', NavalCharacter, { list: 30 }) characters?: NavalCharacter[];
  @Nested('Damage and lasting effects.', NavalCondition) condition?: NavalCondition;
}
