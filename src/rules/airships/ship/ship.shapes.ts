import { Character } from '../../core/people/character.shapes';
import { Bonus, Choice, Flag, Id, Int, Nested } from '../../core/shapes/fields';
import { Named, omit, pick } from '../../core/shapes/shape';
import { weaponChoiceOf } from '../../core/ship/custom-weapon';
import { HelmChoice, MOST_WEAPONS, Pilot, ShipCondition, ShipSpec } from '../../core/ship/ship.shapes';
import { AirshipWeapon, HELM_SKILLS, type HelmSkill } from '../data/shapes';

const BONDS = ['permanent', 'temporary'] as const;
const TEMPERS = ['trained', 'wild'] as const;
const CORE_STATES = ['intact', 'breached', 'destroyed'] as const;
const LIFE_FORCES = ['regenerating-creature', 'stream-of-victims', 'none'] as const;

@Named('AirshipSkills', 'Bonuses in the skills that steer and shoot.')
class Skills {
  @Bonus('Navigation.') navigation?: number;
  @Bonus('Persuasion.') persuasion?: number;
  @Bonus('Intimidation.') intimidation?: number;
  @Bonus('Sleight of hand.') sleightOfHand?: number;
  @Bonus('Barrage, an Intelligence skill for aiming weapons.') barrage?: number;
}

export class AirshipHelmChoice extends omit(HelmChoice, 'option') {
  @Choice('How long an elemental is bound.', 'ElementalBond', BONDS, { default: 'permanent' })
  bond?: (typeof BONDS)[number];
  @Choice("An elemental's temper.", 'ElementalTemper', TEMPERS, { default: 'trained' })
  temper?: (typeof TEMPERS)[number];
  @Flag('Whether the elemental steers with no helmsman.', { default: false }) selfPiloting?: boolean;
  @Choice("A necrodrive's core.", 'CoreState', CORE_STATES, { default: 'intact' }) core?: (typeof CORE_STATES)[number];
  @Choice('What feeds a necrodrive.', 'LifeForce', LIFE_FORCES, { default: 'regenerating-creature' })
  lifeForce?: (typeof LIFE_FORCES)[number];
  @Flag("Whether somebody holds a necrodrive's disk.", { default: true }) controlled?: boolean;
}

export class AirshipPilot extends pick(Pilot, 'checkBonus') {
  @Nested('Bonuses by skill. Navigation left out is `checkBonus`.', Skills) skillBonuses?: Skills;
  @Choice('The skill that steers. Left out, the best that the helm allows.', 'HelmSkill', HELM_SKILLS)
  helmSkill?: HelmSkill;
}

class AirshipCharacter extends Character {
  @Bonus('The navigation bonus.', { default: 0 }) checkBonus?: number;
  @Nested('Bonuses by skill. Navigation left out is `checkBonus`.', Skills) skillBonuses?: Skills;
}

export class AirshipsCondition extends ShipCondition {
  @Int('Damage beyond the tenth point, where a house rule lets a ship take it.', { max: 10_000 }) excessDamage?: number;
  @Flag('Whether the ship is disabled.') disabled?: boolean;
  @Id('The rams that have been destroyed.', { list: 20, kind: 'weapons' }) lostRams?: string[];
}

export class AirshipsWeaponChoice extends weaponChoiceOf(AirshipWeapon) {}

export class AirshipsSpec extends pick(ShipSpec, 'shipId', 'equipment') {
  @Nested('Weapons.', AirshipsWeaponChoice, { list: MOST_WEAPONS }) weapons?: AirshipsWeaponChoice[];
  @Nested('The helm. Left out, an air helm.', AirshipHelmChoice) helm?: AirshipHelmChoice;
  @Nested('The pilot.', AirshipPilot) pilot?: AirshipPilot;
  @Flag('Whether the ship is built of wood.', { default: false }) wooden?: boolean;
  @Flag('Whether the ship is afloat, as against flying.', { default: false }) waterborne?: boolean;
  @Nested('Named people aboard.', AirshipCharacter, { list: 30 }) characters?: AirshipCharacter[];
  @Nested('Damage and lasting effects.', AirshipsCondition) condition?: AirshipsCondition;
}
