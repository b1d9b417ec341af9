import { Abilities, Mount, Range } from '../../core/catalog/figures';
import { Character } from '../../core/people/character.shapes';
import { Bonus, Choice, Decimal, Flag, Id, Int, Nested, Text } from '../../core/shapes/fields';
import { Named, omit } from '../../core/shapes/shape';
import { type CustomHull, customHullOf } from '../../core/ship/custom-hull';
import { weaponChoiceOf } from '../../core/ship/custom-weapon';
import {
  Crew,
  CrewGroup,
  MOST_CREW,
  MOST_WEAPONS,
  Pilot,
  ShipCondition,
  ShipSpec,
  WeaponCondition,
} from '../../core/ship/ship.shapes';
import { CustomCreature } from '../data/creatures';
import { SkyshipsHull } from '../data/hulls';
import { SkyshipsWeapon } from '../data/weapons';

/** In the order in which equals fall. */
export const CREW_ROLES = ['fighters', 'archers', 'sailors'] as const;
export type CrewRole = (typeof CREW_ROLES)[number];

export const MOST_FIRE = 10_000;

const CREW_LEVEL = { min: 1, max: 4, default: 2 };

class SkyshipsPilot extends omit(Pilot, 'spellAttackBonus') {
  @Nested('Ability scores, for initiative and personal actions. Left out, each is 10.', Abilities)
  abilities?: Abilities;
  @Bonus("The Constitution save against pilot shock. Left out, the ability's modifier.") conSaveBonus?: number;
}

export class SkyshipsCharacter extends Character {
  @Id('Skills and tools that the character is proficient in, such as persuasion or vehicles.', { list: 30 })
  skills?: string[];
  @Flag('Whether the character casts spells, and so can take the helm.') spellcaster?: boolean;
}

class SkyshipsCrewGroup extends CrewGroup {
  @Choice('Sailors work the ship; the rest are passengers who fight.', 'CrewRole', CREW_ROLES, { default: 'sailors' })
  role?: CrewRole;
  @Int("Their level. The crew's is the sailors' average, rounded down.", CREW_LEVEL) level?: number;
  @Int("Armor class. Left out, the crew's.", { max: 50, label: 'AC' }) ac?: number;
  @Int("Hit points each. Left out, the crew's.", { min: 1, max: 1000 }) hp?: number;
}

export class SkyshipsCrew extends Crew {
  @Int('Crew level: 1 is green, 2 average, 3 well trained and 4 crack.', CREW_LEVEL) level?: number;
  @Nested('The parts of a mixed crew. The rest of `count` are ordinary sailors.', SkyshipsCrewGroup, { list: 20 })
  groups?: SkyshipsCrewGroup[];
  @Int("Sailors who handle the ship before any engine is manned. Left out, the hull's minimum.", { max: MOST_CREW })
  handlers?: number;
  @Int('Armor class.', { max: 50, default: 12, label: 'AC' }) ac?: number;
  @Int('Hit points each.', { min: 1, max: 1000, default: 11 }) hp?: number;
  @Bonus('The bonus to saves.', { default: 0 }) saveBonus?: number;
  @Text("One fighter's damage.", { max: 40, default: '1d6' }) meleeDice?: string;
  @Text("One arrow's damage.", { max: 40, default: '1d6' }) bowDice?: string;
  @Nested("The bows' range. Left out, 80/320.", Range) bowRangeFt?: Range;
}

@Named('ShipFire', 'A fire in the hull or the rigging.')
export class ShipFire {
  @Int('Its damage last round, before any doubling.', { required: true, max: MOST_FIRE }) damage!: number;
  @Int('The rounds that it has burned.', { min: 1, max: MOST_FIRE, default: 1 }) rounds?: number;
  @Flag('Whether it has spread, and burns both hull and rigging.') spread?: boolean;
}

export class SkyshipsCondition extends ShipCondition {
  @Int("The rigging's points now. Left out, they are full.") cripplingPoints?: number;
  @Int("The helm's hit points now. Left out, they are full.") helmHp?: number;
  @Int('Hit points lost by the crew as a pool, from which its dead and wounded follow.', { max: 10_000_000 })
  crewDamage?: number;
  @Nested('Damaged engines.', WeaponCondition, { list: MOST_WEAPONS }) weapons?: WeaponCondition[];
  @Nested('A fire that began in the hull.', ShipFire) hullFire?: ShipFire;
  @Nested('A fire that began in the rigging.', ShipFire) riggingFire?: ShipFire;
  @Flag('Whether the ship came through 0 hull points and awaits repair.') crippledHelm?: boolean;
  @Int('Death saves that a foundering ship has passed so far.', { max: 2 }) deathSaveSuccesses?: number;
  @Int('Death saves that it has failed so far.', { max: 2 }) deathSaveFailures?: number;
  @Flag('Whether the helm has shut down.') poweredDown?: boolean;
  @Flag('Whether the pilot is paralyzed by shock.') pilotParalyzed?: boolean;
  @Flag('Whether the sails are wet, and so not vulnerable.') wetSails?: boolean;
  @Flag('Whether the lower sails are stowed.') lowerSailsStowed?: boolean;
  @Flag('Whether the lower sails are destroyed, and must be fitted again.') lowerSailsLost?: boolean;
  @Int("The hull's points after the crew's last try at it. The crew mends only what has been lost since.")
  hpAfterCrewRepair?: number;
  @Int('The same for the rigging.') cripplingPointsAfterCrewRepair?: number;
}

export class SkyshipsWeaponChoice extends weaponChoiceOf(SkyshipsWeapon) {}

export class SkyshipsSpec extends omit(ShipSpec, 'sampleShip', 'equipment') {
  @Nested("Weapons. Left out, the hull's standard armament.", SkyshipsWeaponChoice, { list: MOST_WEAPONS })
  weapons?: SkyshipsWeaponChoice[];
  @Nested('A hull of your own, in place of `hull`.', customHullOf(SkyshipsHull)) customHull?: CustomHull<SkyshipsHull>;
  @Nested('A monster of your own, in place of a hull.', CustomCreature) customCreature?: CustomCreature;
  @Decimal("The ship's length, in place of the hull's.", { min: 1, max: 10_000 }) lengthFt?: number;
  @Nested("Its light and heavy mounts, in place of the hull's.", Mount, { list: 10 }) mounts?: Mount[];
  @Nested('The pilot.', SkyshipsPilot) pilot?: SkyshipsPilot;
  @Nested('The crew.', SkyshipsCrew) crew?: SkyshipsCrew;
  @Nested('Named people aboard. One with the key "pilot" is the pilot.', SkyshipsCharacter, { list: 30 })
  characters?: SkyshipsCharacter[];
  @Nested('Damage and lasting effects.', SkyshipsCondition) condition?: SkyshipsCondition;
}
