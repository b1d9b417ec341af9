import {
  ActionEntry,
  Ammunition,
  Creature,
  Equipment,
  Helm,
  Hull,
  Modification,
  Weapon,
} from '../../core/catalog/entries';
import { DAMAGE_TYPES, DamageDice, type DamageType, Mount, SavingThrow } from '../../core/catalog/figures';
import { Bonus, Choice, Decimal, Flag, Gold, Id, Int, Nested, Text } from '../../core/shapes/fields';
import { Named } from '../../core/shapes/shape';
import { type Drive, DRIVES, type PartId, PARTS, type Place, PLACES, SHIP_SIZES, type ShipSize } from './terms';

const SPEED = { max: 600 } as const;
const CONTROL_DEVICES = ['oars', 'steering-wheel', 'tiller'] as const;
const PERCENT = { min: -100, max: 1000 } as const;

export class NavalMount extends Mount {
  @Choice('Where it is. Rows with one place are alternatives.', 'MountPlace', PLACES) place?: Place;
  @Choice('A place that the same mount may stand in instead.', 'MountPlace', PLACES) orPlace?: Place;
  @Flag('Whether its engines are silent while the ship is rowed.') blockedByOars?: boolean;
  @Flag('Whether it stands in a castle, which gives three-quarters cover.') inCastle?: boolean;
}

@Named('HullDefenses', "A hull's armor class, hit points and damage threshold on another table.")
class HullDefenses {
  @Int('Armor class.', { required: true, max: 100, label: 'AC' }) ac!: number;
  @Int('Hit points.', { required: true, min: 1 }) hp!: number;
  @Int('Damage threshold.', { max: 1000 }) damageThreshold?: number;
}

export class NavalHull extends Hull {
  @Nested('Places for siege engines.', NavalMount, { list: 50 }) declare mounts?: NavalMount[];
  @Choice('Size.', 'ShipSize', SHIP_SIZES) shipSize?: ShipSize;
  @Int('Its length in 30-foot squares.', { min: 1, max: 20 }) squares?: number;
  @Bonus('The bonus to every saving throw.') saveBonus?: number;
  @Int('The highest speed, in feet a round.', SPEED) maxSpeedFt?: number;
  @Int('The highest speed under oars.', SPEED) muscleSpeedFt?: number;
  @Int('The highest speed under sail, across the wind.', SPEED) windSpeedFt?: number;
  @Int('The speed gained in a round.', { min: 30, max: 600 }) accelerationFt?: number;
  @Text('The damage of a ram.', { max: 40 }) ramDice?: string;
  @Int('The part of the crew that rows.', { max: 10_000 }) rowers?: number;
  @Int('Places for passengers, which engine crews also use.', { max: 100_000 }) passengers?: number;
  @Id('Its control device.', { kind: 'helms', follow: 'helm' }) helmId?: string;
  @Id('The hull whose special modifications it takes.', { kind: 'hulls' }) countsAsHullId?: string;
  @Int('The number of oars.', { max: 1000 }) oars?: number;
  @Int('The number of masts.', { max: 20 }) masts?: number;
  @Int('Its 5-foot squares of sail.', { max: 10_000 }) sailSquares?: number;
  @Flag('Whether its sails come magically treated.') treatedSails?: boolean;
  @Decimal('Speed on a voyage.', { min: 0.1, max: 100 }) travelSpeedMph?: number;
  @Decimal("A day's run.", { min: 0.1, max: 2400 }) milesPerDay?: number;
  @Nested('What the `dmg` ship table uses instead.', HullDefenses) dmgTable?: HullDefenses;
}

export class NavalWeapon extends Weapon {
  @Choice('How it is aimed.', 'EngineFire', ['direct', 'indirect']) fire?: 'direct' | 'indirect';
  @Nested('Damage with the `pathfinder` siege dice.', DamageDice, { list: 5 }) pathfinderDamage?: DamageDice[];
  @Int('Damage threshold.', { max: 1000 }) damageThreshold?: number;
  @Int('Actions to load it.', { max: 100 }) loadActions?: number;
  @Int('Actions to aim it.', { max: 100 }) aimActions?: number;
  @Int('Rounds from shot to shot with a full crew.', { min: 1, max: 300 }) cycleRounds?: number;
  @Id('Its usual shot.', { kind: 'ammunition', follow: 'ammunition' }) ammunitionId?: string;
  @Nested('The save that takes the place of an attack roll.', SavingThrow) save?: SavingThrow;
  @Int('The radius of its burst.', { max: 1000 }) burstFt?: number;
  @Int('The length of its line.', { max: 1000 }) lineFt?: number;
  @Int('The length of its cone.', { max: 1000 }) coneFt?: number;
  @Int('It is a boarding bridge, set with a check at this DC.', { max: 100 }) bridgeDc?: number;
}

export class NavalAmmunition extends Ammunition {
  @Flag('Whether its damage ignores damage thresholds.') ignoresThreshold?: boolean;
}

export class NavalHelm extends Helm {
  @Choice("It can stand in for a hull's own helm of this kind. Left out, for any.", 'ControlDevice', CONTROL_DEVICES)
  device?: (typeof CONTROL_DEVICES)[number];
  @Int('Armor class.', { max: 100, label: 'AC' }) ac?: number;
  @Int('Hit points.', { min: 1, label: 'Hit points' }) hp?: number;
  @Int('Damage threshold.', { max: 1000 }) damageThreshold?: number;
  @Flag("Whether it is the ship's oars, and shares their hit points.") steersByOars?: boolean;
}

export class NavalPropulsion extends Equipment {
  @Text('The group that the book puts it in.') category?: string;
  @Choice('The part that has these figures on a ship that lists it.', 'NavalDrive', DRIVES) part?: Drive;
  @Text('The abilities and skills that a sailing check may use.', { list: 10 }) sailingSkills?: string[];
  @Int('The armor class of its oars or sails.', { max: 100, label: 'AC' }) ac?: number;
  @Int('Hit points for each oar or square of sail.', { min: 1, max: 1000 }) hpEach?: number;
  @Int('Damage threshold.', { max: 1000 }) damageThreshold?: number;
  @Choice('Damage that it takes twice over.', 'DamageType', DAMAGE_TYPES, { list: 13 }) vulnerabilities?: DamageType[];
  @Gold('The price of one new oar.') replacementGp?: number;
  @Int('The speed gained in a round.', SPEED) accelerationFt?: number;
}

@Named('SizePrice', 'A price that depends on the size of the ship.')
class SizePrice {
  @Choice('Size.', 'ShipSize', SHIP_SIZES, { required: true }) shipSize!: ShipSize;
  @Gold('The price.', { required: true }) costGp!: number;
}

export class NavalModification extends Modification {
  @Gold('The dearest that it comes.') costMaxGp?: number;
  @Decimal("Its price as a percentage of the hull's.", { max: 1000 }) costPercent?: number;
  @Gold('Its price for each square of the ship.') costPerSquareGp?: number;
  @Gold('Its price for each oar.') costPerOarGp?: number;
  @Gold('Its price for each square of sail.') costPerSailSquareGp?: number;
  @Nested('Its price by the size of the ship.', SizePrice, { list: 4 }) costBySize?: SizePrice[];
  @Int("The DC of the shipwright's check.", { max: 100 }) fittingDc?: number;
  @Flag('Whether it can only be built into a new ship.') newShipsOnly?: boolean;
  @Id('The only hulls that take it.', { list: 20, kind: 'hulls', follow: 'hulls' }) hullIds?: string[];
  @Choice('The part that the ship must have.', 'NavalPart', PARTS) needsPart?: PartId;
  @Choice('The part whose hit points and threshold it doubles.', 'NavalPart', PARTS) treatsPart?: PartId;
  @Decimal("The change to the hull's hit points.", PERCENT) hpPercent?: number;
  @Decimal('The change to cargo room.', PERCENT) cargoPercent?: number;
  @Decimal('The change to passenger places.', PERCENT) passengersPercent?: number;
  @Decimal('The change to speed on a voyage.', PERCENT) travelPercent?: number;
  @Decimal('The change to length.', PERCENT) lengthPercent?: number;
  @Decimal('The change to beam.', PERCENT) beamPercent?: number;
  @Decimal('The cargo room that each takes up.', { max: 10_000 }) cargoTonsUsed?: number;
  @Bonus("The change to the hull's damage threshold.") damageThresholdBonus?: number;
  @Bonus('The change to sailing checks.') sailingBonus?: number;
  @Bonus('The change to checks for the upper hand.') upperHandBonus?: number;
  @Text('It fits a ram, which adds these dice.', { max: 40 }) ramDice?: string;
  @Nested('The mounts that it adds.', NavalMount, { list: 10 }) mounts?: NavalMount[];
  @Flag('Whether each hides one Large direct-fire engine behind a port.') concealsEngine?: boolean;
  @Int('The Perception DC to see through it.', { max: 100 }) perceptionDc?: number;
  @Int('The hit points of each window.', { min: 1, max: 1000 }) windowHp?: number;
  @Int('The damage threshold of each window.', { max: 1000 }) windowThreshold?: number;
}

export class NavalAction extends ActionEntry {
  @Text('What follows when its check succeeds.', { max: 500 }) onSuccess?: string;
  @Text('What follows when its check fails.', { max: 500 }) onFailure?: string;
}

@Named('PathfinderAttack', 'An attack in a Pathfinder stat block.')
class PathfinderAttack {
  @Text('The name.', { required: true }) name!: string;
  @Int('How many it makes.', { required: true, min: 1, max: 100 }) count!: number;
  @Bonus('The bonus to hit.') attackBonus?: number;
  @Text('Damage.', { required: true, max: 40 }) dice!: string;
  @Flag('Whether a hit also starts a grapple.') grab?: boolean;
  @Choice('The type of its damage.', 'DamageType', DAMAGE_TYPES) type?: DamageType;
  @Flag('Whether it needs no roll, and is dealt each turn to a ship that the creature holds.') constricts?: boolean;
}

@Named('PathfinderStatistics', 'Figures of a Pathfinder stat block that 5e has no place for.')
class PathfinderStatistics {
  @Text('Alignment.') alignment?: string;
  @Int('Experience points.') xp?: number;
  @Text('Hit dice.') hitDice?: string;
  @Bonus('Initiative.') initiativeBonus?: number;
  @Int('Touch armor class.', { max: 100 }) touchAc?: number;
  @Int('Flat-footed armor class.', { max: 100 }) flatFootedAc?: number;
  @Bonus('The Fortitude save.') fortitude?: number;
  @Bonus('The Reflex save.') reflex?: number;
  @Bonus('The Will save.') will?: number;
  @Text('Damage reduction.') damageReduction?: string;
  @Text('Immunities.', { list: 20 }) immunities?: string[];
  @Text('Vulnerabilities.', { list: 20 }) vulnerabilities?: string[];
  @Int('What it takes off each bludgeoning, piercing or slashing hit.', { max: 1000 }) reductionPoints?: number;
  @Choice('Damage that it ignores.', 'DamageType', DAMAGE_TYPES, { list: 13 }) immuneTo?: DamageType[];
  @Choice('Damage that it takes twice over.', 'DamageType', DAMAGE_TYPES, { list: 13 }) vulnerableTo?: DamageType[];
  @Bonus('Swim, which serves for sailing checks.') swimBonus?: number;
  @Text('Senses.', { list: 20 }) senses?: string[];
  @Int('Speed on land.') speedFt?: number;
  @Int('Speed in water.') swimSpeedFt?: number;
  @Int('Space.') spaceFt?: number;
  @Int('Reach.') reachFt?: number;
  @Nested('Attacks.', PathfinderAttack, { list: 20 }) attacks?: PathfinderAttack[];
  @Bonus('Base attack bonus.') baseAttackBonus?: number;
  @Bonus('Combat maneuver bonus.') maneuverBonus?: number;
  @Bonus('Combat maneuver bonus to grapple.') grappleBonus?: number;
  @Int('Combat maneuver defense.', { max: 100 }) maneuverDefense?: number;
  @Text('Skills.', { list: 20 }) skills?: string[];
  @Text('Feats.', { list: 20 }) feats?: string[];
  @Text('Special qualities, by name.', { list: 20 }) specialQualities?: string[];
}

export class NavalCreature extends Creature {
  @Text('The game whose rules its figures follow.') gameSystem?: string;
  @Nested('Its Pathfinder figures.', PathfinderStatistics) pathfinder?: PathfinderStatistics;
}

export const SOLID_THRESHOLD = 5;

@Named('SolidObject', 'One square of rock, wall or the like.')
export class SolidObject {
  @Int('Its hit points. Left out, nothing breaks it.', { min: 1, label: 'Hit points' }) hp?: number;
  @Int('Its damage threshold.', { min: SOLID_THRESHOLD, max: 1000, default: SOLID_THRESHOLD }) damageThreshold?: number;
}
