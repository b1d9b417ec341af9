import { type Advantage, ADVANTAGES } from '../../core/dice/dice';
import { Command, entrantOf, HexPosition, setupOf } from '../../core/encounter/setup.shapes';
import { HexShipView, WeaponView } from '../../core/encounter/state.shapes';
import { PeopleCommand, PeopleView } from '../../core/people/people.shapes';
import { Choice, Flag, Id, Int, Nested } from '../../core/shapes/fields';
import { combine, titleOf } from '../../core/shapes/shape';
import { MOST_CREW, MOST_WEAPONS } from '../../core/ship/ship.shapes';
import { type Setting, SETTINGS } from '../data/flight';
import { MORALE_TRIGGERS, type MoraleTrigger } from '../data/morale';
import { SHOT_AIMS, type ShotAim } from './harm/reach';
import { ConcordanceCondition, ConcordanceSpec } from '../ship/ship.shapes';

export const PATH_STEPS = ['forward', 'reverse', 'left', 'right'] as const;
export type PathStep = (typeof PATH_STEPS)[number];

export class ConcordanceEntrant extends entrantOf(ConcordanceSpec) {
  @Nested('Where it starts. Give it for every ship or for none.', HexPosition) position?: HexPosition;
  @Int('Where it points, clockwise from north.', { max: 5 }) facing?: number;
  @Int('The rating that its helm starts at. Left out, the best.', { min: 1, max: 30 }) shipRating?: number;
  @Flag('Whether its weapons start ready to fire.', { default: false }) loaded?: boolean;
  @Flag('Whether its crew is surprised, which tests morale.', { default: false }) surprised?: boolean;
  @Flag('Whether its crew fights to the death, and never tests morale.', { default: false }) fearless?: boolean;
}

export class ConcordanceSetup extends setupOf(ConcordanceEntrant) {
  @Choice('Where the battle is fought.', 'Setting', SETTINGS, { default: 'space' }) setting?: Setting;
}

export class ConcordanceCommand extends combine(Command, PeopleCommand, titleOf(Command)) {
  @Choice('The steps of a move, or of the run into a ram.', 'PathStep', PATH_STEPS, { list: 50, minItems: 1 })
  path?: PathStep[];
  @Int('At most this many like weapons, or this many hands.', { min: 1, max: MOST_WEAPONS }) count?: number;
  @Int("The size of a weapon's team, the fire party or the boarding party.", { max: MOST_CREW }) crew?: number;
  @Choice('The part that is aimed at.', 'Aim', SHOT_AIMS, { default: 'hull' }) aim?: ShotAim;
  @Id("With aim weapon: the key or id of the target's weapon.") targetWeapon?: string;
  @Id('The shot, where it is not the usual one.', { kind: 'ammunition' }) ammunition?: string;
  @Choice('On top of what the rules give; the two cancel.', 'Advantage', ADVANTAGES) advantage?: Advantage;
  @Int('For boost: the rating to run at.', { min: 1, max: 30 }) shipRating?: number;
  @Flag('For break-link: whether the lost creature was the one in control.') controller?: boolean;
  @Flag('For grapple: whether the lines are chains.') chains?: boolean;
  @Flag('For board: whether the crew must first pass a morale check.') dangerous?: boolean;
  @Flag('Whether the spell sets the ship alight. Left out, as the catalog has it.') ignites?: boolean;
  @Flag('Whether the damage destroys material, as disintegration does.') disintegrates?: boolean;
  @Choice('For test-morale: what shakes the crew.', 'MoraleTrigger', MORALE_TRIGGERS) trigger?: MoraleTrigger;
  @Nested("For adjust: the ship's new hex.", HexPosition) position?: HexPosition;
  @Int("For adjust: the ship's new facing.", { max: 5 }) facing?: number;
}

class ConcordanceWeaponView extends WeaponView {
  @Int('Its team.') crew?: number;
  @Int('Hex sides clockwise from the bow. Left out for a turret.') facing?: number;
  @Int('Under a house rule: how many hex sides off that facing it still bears.') arcSides?: number;
  @Int('The crew actions still needed before it can fire.') actionsNeeded?: number;
  @Int('The shots left for it, where they are counted.') shotsLeft?: number;
}

export class ConcordanceShipView extends combine(HexShipView, PeopleView, titleOf(HexShipView)) {
  @Int("Its Ship's Rating now.") shipRating?: number;
  @Int('Its Maneuverability Points now.') maneuverabilityPoints?: number;
  @Int('Its initiative.', { min: -100 }) initiative?: number;
  @Int('The crew on the rigging.') sailors?: number;
  @Int('The crew fighting a fire.') firefighters?: number;
  @Int('The crew aboard another ship.') boarders?: number;
  @Int('The crew who have been knocked prone.') proneCrew?: number;
  @Int('The rounds until its boost lapses.') boostRounds?: number;
  @Int('The first round in which it can ram without shaking itself.') bracedFromRound?: number;
  @Nested('Its weapons.', ConcordanceWeaponView, { list: MOST_WEAPONS }) weapons?: ConcordanceWeaponView[];
  @Nested('Its damage and lasting effects.', ConcordanceCondition) condition?: ConcordanceCondition;
}
