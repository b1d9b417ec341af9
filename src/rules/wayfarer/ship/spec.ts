import { Bonus, Choice, Flag, Gold, Id, Int, Nested } from '../../core/shapes/fields';
import { Named } from '../../core/shapes/shape';
import { type CustomHull, customHullOf } from '../../core/ship/custom-hull';
import { weaponChoiceOf } from '../../core/ship/custom-weapon';
import {
  Crew,
  CrewGroup,
  HelmChoice,
  MagicItemChoice,
  MOST_CREW,
  MOST_WEAPONS,
  Pilot,
  ShipSpec,
} from '../../core/ship/ship.shapes';
import { WayfarerHull } from '../data/shapes/hull';
import { WayfarerWeapon } from '../data/weapons';
import { WayfarerCharacter } from './character';
import { WayfarerCondition } from './condition';

export const BROADSIDES = ['port', 'starboard'] as const;
export type Broadside = (typeof BROADSIDES)[number];

@Named('ClassLevel', 'Levels in one class.')
class ClassLevel {
  @Id('The class, or a subclass that casts, such as wizard or eldritch-knight.', { required: true }) class!: string;
  @Int('How many levels.', { required: true, min: 1, max: 20 }) level!: number;
}

export class WayfarerPilot extends Pilot {
  @Nested('Class levels, in place of `level`.', ClassLevel, { list: 20, minItems: 1 }) classes?: ClassLevel[];
  @Id('Race, subclass and feats.', { list: 20, kind: 'character-options' }) feats?: string[];
  @Flag('Has magic from a race, background or feat.') innateMagic?: boolean;
  @Flag("Is the Chosen Helmsman of a paladin's Vessel's Leader.") chosenHelmsman?: boolean;
  @Flag('Flies an iambus by playing it. Left out, a pilot with bard levels does.') playing?: boolean;
  @Bonus('Constitution save bonus, against shock and exhaustion.', { default: 0 }) conSaveBonus?: number;
  @Bonus("The bonus to the ship's mental saves.", { default: 0 }) mentalSaveBonus?: number;
  @Bonus('The spellcasting ability modifier.', { default: 0 }) spellcastingModifier?: number;
  @Int("The pilot's hit point maximum, which a lifejammer drains.", { min: 1, max: 1000 }) hp?: number;
}

export class WayfarerHelmChoice extends HelmChoice {
  @Int('The Helm Rating of an orbus.', { max: 30, default: 0 }) rating?: number;
  @Int('Those who work a forge helm. Left out, the whole crew.', { max: MOST_CREW }) workerCount?: number;
  @Int("The hit dice of a death helm's captive. Left out, the pilot's level.", { max: 1000 }) hitDice?: number;
}

export class WayfarerCrewGroup extends CrewGroup {
  @Flag('They eat and breathe, but neither work nor draw pay.') passengers?: boolean;
  @Flag('They need no air.') breathless?: boolean;
  @Gold("Each one's pay for a day.", { default: 2 }) dailyWageGp?: number;
}

export class WayfarerCrew extends Crew {
  @Nested('A mixed crew, in place of `count`.', WayfarerCrewGroup, { list: 20 }) groups?: WayfarerCrewGroup[];
  @Int("Each hand's hit points.", { min: 1, max: 1000, default: 11 }) hp?: number;
  @Bonus("Each hand's bonus to saves.", { default: 0 }) saveBonus?: number;
  @Int('Kitchens.', { max: 20, default: 1 }) kitchens?: number;
  @Int('Engineering crews.', { max: 20, default: 1 }) engineeringCrews?: number;
  @Int("Sets of navigator's tools.", { max: 20, default: 1 }) navigatorSets?: number;
}

export class WayfarerWeaponChoice extends weaponChoiceOf(WayfarerWeapon) {
  @Flag('Whether it starts a fight loaded.') loaded?: boolean;
  @Int('Plain shots for each. Left out, they are not counted.', { max: 10_000 }) shots?: number;
  @Choice("The side that a clipper's light weapon faces. Left out, they alternate.", 'Broadside', BROADSIDES)
  broadside?: Broadside;
}

export class WayfarerItemChoice extends MagicItemChoice {
  @Id('The key or id of the weapon that a magic weapon or ram is. Left out, the first plain one.') weapon?: string;
}

export class WayfarerSpec extends ShipSpec {
  @Nested('A hull of your own, in place of `hull`.', customHullOf(WayfarerHull)) customHull?: CustomHull<WayfarerHull>;
  @Gold("The price of the bare hull, in place of the book's or where it gives none.") hullCostGp?: number;
  @Int('The level of the spell that summoned the hull.', { min: 1, max: 9 }) spellLevel?: number;
  @Flag('Whether the summoned hull is a figurine or a bottled ship, and so outlasts the spell.') fromItem?: boolean;
  @Nested("The helm. Left out, the hull's own or a minor helm.", WayfarerHelmChoice) helm?: WayfarerHelmChoice;
  @Nested('The pilot.', WayfarerPilot) pilot?: WayfarerPilot;
  @Nested('The others on a shared helm.', WayfarerPilot, { list: 30 }) coPilots?: WayfarerPilot[];
  @Nested('The crew, the pilot included.', WayfarerCrew) crew?: WayfarerCrew;
  @Nested("Weapons. Left out, the hull's standard armament.", WayfarerWeaponChoice, { list: MOST_WEAPONS })
  weapons?: WayfarerWeaponChoice[];
  @Nested('Magic items, magic shot among them.', WayfarerItemChoice, { list: 50 }) magicItems?: WayfarerItemChoice[];
  @Nested('Named people aboard.', WayfarerCharacter, { list: 30 }) characters?: WayfarerCharacter[];
  @Id('The daily works whose benefits have begun.', { list: 20, kind: 'actions' }) dailyWorks?: string[];
  @Nested('Damage and lasting effects.', WayfarerCondition) condition?: WayfarerCondition;
}
