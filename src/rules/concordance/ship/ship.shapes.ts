import { Character } from '../../core/people/character.shapes';
import { Bonus, Choice, Decimal, Flag, Id, Int, Nested } from '../../core/shapes/fields';
import { Named, omit, pick } from '../../core/shapes/shape';
import { type CustomHull, customHullOf } from '../../core/ship/custom-hull';
import {
  Crew,
  CrewGroup,
  HelmChoice,
  MOST_CREW,
  MOST_WEAPONS,
  Pilot,
  ShipCondition,
  ShipSpec,
  WeaponCondition,
} from '../../core/ship/ship.shapes';
import { weaponChoiceOf } from '../../core/ship/custom-weapon';
import { ConcordanceWeapon } from '../data/weapons';
import { CREW_QUALITIES, type CrewQuality } from '../data/crews';
import { ConcordanceHull } from '../data/hulls';

export const AIR_QUALITIES = ['fresh', 'fouled', 'deadly'] as const;
export type AirQuality = (typeof AIR_QUALITIES)[number];

export const SURFACES = ['land', 'water'] as const;
export type Surface = (typeof SURFACES)[number];

export class ConcordanceHelmChoice extends omit(HelmChoice, 'option') {
  @Int('The dwarves at work in a forge. Left out, enough for its best rating.', { max: MOST_CREW }) dwarves?: number;
  @Int("The hit points of a lifejammer's victim. Left out, they do not run out.") victimHp?: number;
  @Bonus("That victim's Constitution save.", { default: 0 }) victimSaveBonus?: number;
  @Int('The magic items that are left to burn in a furnace. Left out, they do not run out.') items?: number;
  @Id('Their rarity: common, uncommon, rare or very-rare.', { default: 'common' }) itemRarity?: string;
}

export class ConcordancePilot extends Pilot {
  @Int("Sets the navigator's proficiency bonus, which counts where no one is at the helm.", { max: 30, default: 1 })
  level?: number;
  @Bonus('Constitution save, against Spelljammer Shock.', { default: 0 }) constitutionSaveBonus?: number;
  @Int("The helmsman's hit points. Left out, 8 and 5 more for each level after the first.", { min: 1, max: 1000 })
  hp?: number;
  @Int("A day's spell slot levels for the helm. Left out, the character's slots, or else they do not run out.", {
    max: 1000,
  })
  slotLevels?: number;
}

export class ConcordanceCrewGroup extends CrewGroup {
  @Choice('Their status.', 'CrewQuality', CREW_QUALITIES, { default: 'average' }) quality?: CrewQuality;
  @Id('Their size, from tiny to gargantuan, which sets the air that they use.', { default: 'medium' }) size?: string;
}

@Named('CrewService', 'What a crew has been through since it reached its status.')
export class CrewService {
  @Decimal('Days under way.', { default: 0 }) travelDays?: number;
  @Int('Trips into the Flow.', { default: 0 }) flowTrips?: number;
  @Int('Battles with other ships.', { default: 0 }) battles?: number;
}

export class ConcordanceCrew extends Crew {
  @Choice('Its status. Left out, that of most of its groups, or average.', 'CrewQuality', CREW_QUALITIES)
  quality?: CrewQuality;
  @Nested('The parts of a mixed crew.', ConcordanceCrewGroup, { list: 50 }) groups?: ConcordanceCrewGroup[];
  @Nested('Its progress toward the next status.', CrewService) service?: CrewService;
  @Decimal('The share of a crack crew that has fallen since it became crack.', { max: 1, default: 0 })
  lostShare?: number;
  @Int("One sailor's AC.", { max: 50, default: 12 }) sailorAc?: number;
  @Int("One sailor's hit points.", { min: 1, max: 1000, default: 11 }) sailorHp?: number;
  @Bonus("One sailor's bonus to saves.", { default: 0 }) saveBonus?: number;
  @Bonus("The captain's Wisdom save, for morale.", { default: 0 }) moraleBonus?: number;
}

export class ConcordanceWeaponChoice extends weaponChoiceOf(ConcordanceWeapon) {
  @Flag('Whether each sits on a turret.', { default: false }) turret?: boolean;
  @Int('Hex sides clockwise from the bow: 0 is forward and 3 astern.', { max: 5, default: 0 }) facing?: number;
  @Flag('Whether each has a hired specialist.', { default: false }) specialist?: boolean;
}

class ConcordanceWeaponCondition extends pick(WeaponCondition, 'key', 'hp') {}

export class ConcordanceCondition extends ShipCondition {
  @Int('The damage from fire, acid or disintegration, which spells cannot mend.') lostMaterialHp?: number;
  @Int('Hit points mended without skilled lead. While any are, a 19 is a critical hit too.') unskilledHp?: number;
  @Int('Holes in the hull.') holes?: number;
  @Int('Maneuverability Points lost to shearing.', { max: 2 }) shearedPoints?: number;
  @Int('The rounds left of each lost point of SR.', { list: 50, min: 1 }) ratingLossRounds?: number[];
  @Int('The rounds left of each lost Maneuverability Point.', { list: 50, min: 1 }) maneuverLossRounds?: number[];
  @Int('The dice that a fire last rolled; 0 for one just lit. Left out, there is none.', { max: MOST_CREW })
  fireDice?: number;
  @Int('The size of those dice.', { min: 2, max: 100, default: 6 }) fireDieSides?: number;
  @Int('The damage that fires have done since the air was fresh.') fireDamage?: number;
  @Choice('The air envelope.', 'AirQuality', AIR_QUALITIES, { default: 'fresh' }) airQuality?: AirQuality;
  @Int('Crew who are dead or out of the fight.', { max: MOST_CREW }) crewLost?: number;
  @Int('The hit points left to each wounded sailor.', { list: MOST_CREW, min: 1, max: 1000 }) woundedHp?: number[];
  @Int('The damage that the helmsman has taken.') helmsmanDamage?: number;
  @Int('Helmsmen knocked out and unattuned, the pilot first.', { max: 11 }) helmsmenDown?: number;
  @Int('Orbi, or creatures of a series helm, that are lost.', { max: 100 }) linksLost?: number;
  @Int('How many of those are only knocked out.', { max: 100 }) linksDown?: number;
  @Int('The rounds until all who are knocked out are back at the helm. Left out, five hours.', { min: 1 })
  downRounds?: number;
  @Int('The rounds until each stopped power source works again.', { list: true, min: 1 }) helmStoppedRounds?: number[];
  @Flag('Whether the main helm is destroyed.') helmDestroyed?: boolean;
  @Int('The spares and back-ups that are destroyed, counted from 1 in the order that they take over.', {
    list: 200,
    min: 1,
    max: 1000,
  })
  destroyedBackups?: number[];
  @Choice('The surface that a sidewheeler has turned out to suit.', 'Surface', SURFACES) landsOn?: Surface;
  @Nested('Damaged weapons.', ConcordanceWeaponCondition, { list: MOST_WEAPONS })
  weapons?: ConcordanceWeaponCondition[];
}

export class ConcordanceSpec extends omit(ShipSpec, 'sampleShip', 'creature', 'helm', 'condition') {
  @Nested('A hull of your own, in place of `hull`.', customHullOf(ConcordanceHull))
  customHull?: CustomHull<ConcordanceHull>;
  @Nested("The helm. Left out, the hull's own.", ConcordanceHelmChoice) helm?: ConcordanceHelmChoice;
  @Nested('A power source that takes over when the helm stops.', ConcordanceHelmChoice)
  backupHelm?: ConcordanceHelmChoice;
  @Nested('The helmsman or navigator.', ConcordancePilot) pilot?: ConcordancePilot;
  @Nested('Other attuned casters, who take over in turn.', ConcordancePilot, { list: 10 })
  coPilots?: ConcordancePilot[];
  @Nested('The crew.', ConcordanceCrew) crew?: ConcordanceCrew;
  @Nested("Weapons. Left out, the hull's standard armament.", ConcordanceWeaponChoice, { list: MOST_WEAPONS })
  weapons?: ConcordanceWeaponChoice[];
  @Nested('Named people aboard.', Character, { list: 30 }) characters?: Character[];
  @Nested('Damage and lasting effects.', ConcordanceCondition) condition?: ConcordanceCondition;
}
