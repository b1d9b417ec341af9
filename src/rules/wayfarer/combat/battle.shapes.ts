import { ABILITIES, type Ability } from '../../core/catalog/figures';
import { Command, entrantOf, HexPosition, setupOf } from '../../core/encounter/setup.shapes';
import { HexShipView, stateOf, WeaponView } from '../../core/encounter/state.shapes';
import { PeopleCommand, PeopleView } from '../../core/people/people.shapes';
import { Choice, Flag, Id, Int, Nested, Text } from '../../core/shapes/fields';
import { combine, Named, titleOf } from '../../core/shapes/shape';
import { MOST_CREW } from '../../core/ship/ship.shapes';
import { SPINS, WAYFARER_AIMS, type WayfarerAim } from '../data/aims';
import { MOST_MADE_SHOTS } from '../ship/condition';
import { type Broadside, BROADSIDES, WayfarerSpec } from '../ship/spec';

export const PATH_STEPS = ['forward', 'left', 'right'] as const;
export type PathStep = (typeof PATH_STEPS)[number];
export const MOST_STEPS = 200;

const PAYMENTS = ['slots', 'points'] as const;

class WayfarerEntrant extends entrantOf(WayfarerSpec) {
  @Nested('Where it starts.', HexPosition) position?: HexPosition;
  @Int('Where it points, clockwise from north.', { max: 5 }) facing?: number;
  @Int("Made shot, in place of the condition's.", { max: MOST_MADE_SHOTS }) madeShots?: number;
}

export class WayfarerSetup extends setupOf(WayfarerEntrant) {
  @Flag('The battle is in the Phlogiston.') inFlow?: boolean;
}

export class WayfarerCommand extends combine(Command, PeopleCommand, titleOf(Command)) {
  @Id('The special shot to load.') ammunition?: string;
  @Choice('The part that is aimed at.', 'Aim', WAYFARER_AIMS, { default: 'hull' }) aim?: WayfarerAim;
  @Id("With aim weapon: the key or id of the target's weapon.") targetWeapon?: string;
  @Id('What the action offers a choice of, such as the stunt or what Quick Fix mends.') option?: string;
  @Choice('Which way Spun! turns the target.', 'Spin', SPINS, { default: 'right' }) spin?: (typeof SPINS)[number];
  @Int("How many of the target's hands are near the impact. Left out, their share of the deck.", { max: MOST_CREW })
  splashCrew?: number;
  @Id("The keys of the target's characters who are near the impact.", { list: 30 }) splashCharacters?: string[];
  @Choice('The way to fly, step by step.', 'PathStep', PATH_STEPS, { list: MOST_STEPS }) path?: PathStep[];
  @Choice('The way to fly on, unless a ram stops the ship.', 'PathStep', PATH_STEPS, { list: MOST_STEPS })
  missPath?: PathStep[];
  @Flag('Pay 1 Speed for a hex of debris, and take its damage.') reckless?: boolean;
  @Int('How far a stunt carries the ship. Left out, as far as it can.', { min: 1, max: 100 }) hexes?: number;
  @Nested('A hex: where a blast, a spell or the game master puts something.', HexPosition) position?: HexPosition;
  @Int('The new facing, clockwise from north.', { max: 5 }) facing?: number;
  @Choice('What pays for a stunt. Left out, slots if there are enough.', 'StuntCoin', PAYMENTS)
  payWith?: (typeof PAYMENTS)[number];
  @Id('The keys of the people or weapons aboard that benefit. Left out, `weapon`, or else the first aboard.', {
    list: 50,
    minItems: 1,
  })
  recipients?: string[];
  @Int("The level of the spell's effect. Left out, its lowest.", { max: 9 }) level?: number;
  @Int("The usual length or radius of a powercast spell's area.", { max: 100_000 }) areaFt?: number;
  @Choice('The ability that a hex hampers.', 'Ability', ABILITIES) ability?: Ability;
  @Id('The magic item that is used or that casts the spell, by the id of its form or its own.') item?: string;
  @Text('What a hail says.', { max: 2000 }) message?: string;
}

export class WayfarerWeaponView extends WeaponView {
  @Flag('Whether it is loaded.') loaded?: boolean;
  @Flag('Whether it is aimed.') aimed?: boolean;
  @Id('The special shot in it.') ammunition?: string;
  @Int('Plain shots left, where they are counted.') shots?: number;
  @Int('Temporary hit points.') tempHp?: number;
  @Choice('The side that it faces.', 'Broadside', BROADSIDES) broadside?: Broadside;
}

@Named('Aboard', 'Somebody aboard a ship in a battle.')
export class AboardView {
  @Id('Their key.', { required: true }) key!: string;
  @Int('Their hit points.', { required: true }) hp!: number;
  @Int('Temporary hit points.') tempHp?: number;
  @Flag('Whether they are dead.') dead?: boolean;
  @Flag('Whether they sit at the helm.') atHelm?: boolean;
  @Int('Spell slots left, from 1st level up.', { list: 9 }) spellSlots?: number[];
  @Int('Ki points, sorcery points or psionic dice left.') points?: number;
}

@Named('Timer', 'Something that lasts, on a ship or on one of its people or weapons.')
class TimerView {
  @Id('What it is.', { required: true }) id!: string;
  @Int("How many of the ship's turns are left. Left out, it lasts until something ends it.") rounds?: number;
  @Int('Its strength, such as the Speed lost.') amount?: number;
  @Text('The person, weapon or item that it is on, or the dice of lingering damage.') on?: string;
}

@Named('ShotLeft', 'Special shot in the hold.')
class ShotLeft {
  @Id('The shot.', { required: true }) id!: string;
  @Int('How many.', { required: true }) count!: number;
}

export class WayfarerShipView extends combine(HexShipView, PeopleView, titleOf(HexShipView)) {
  @Int('Its initiative roll.', { min: -100 }) initiative?: number;
  @Int('Its Speed now.') speedHexes?: number;
  @Int('Its damage threshold now.') damageThreshold?: number;
  @Int('Temporary hit points.') tempHp?: number;
  @Int('Holes in the hull.') holes?: number;
  @Int('Fires burning.') fires?: number;
  @Int('The wood that is left.') woodLb?: number;
  @Nested('Its weapons.', WayfarerWeaponView, { list: true }) weapons?: WayfarerWeaponView[];
  @Nested('Its pilot and characters.', AboardView, { list: true }) aboard?: AboardView[];
  @Nested('What lasts on it.', TimerView, { list: true }) timers?: TimerView[];
  @Nested('Its special shot.', ShotLeft, { list: true }) shotLeft?: ShotLeft[];
}

export const WayfarerState = stateOf(WayfarerShipView);
