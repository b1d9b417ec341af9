import { type Aim, AIMS } from '../../core/calculations/attack.shapes';
import { SavingThrow } from '../../core/catalog/figures';
import { type Advantage, ADVANTAGES } from '../../core/dice/dice';
import { Command, entrantOf, setupOf, SquarePosition } from '../../core/encounter/setup.shapes';
import { ShipView, stateOf, WeaponView } from '../../core/encounter/state.shapes';
import { PeopleCommand, PeopleView } from '../../core/people/people.shapes';
import { Bonus, Choice, Flag, Id, Int, Nested } from '../../core/shapes/fields';
import { combine, Named, titleOf } from '../../core/shapes/shape';
import { SolidObject } from '../data/entry.shapes';
import {
  type Cover,
  COVERS,
  DAMAGE_ORIGINS,
  type DamageOrigin,
  type Means,
  MEANS,
  type Place,
  PLACES,
} from '../data/terms';
import { NavalSpec } from '../ship/ship.shapes';

const FACING = { max: 3 } as const;
export const MOST_STEPS = 80;

export const PATH_STEPS = ['forward', 'left', 'right'] as const;
export type PathStep = (typeof PATH_STEPS)[number];

export const PIVOTS = ['port', 'starboard'] as const;

class NavalEntrant extends entrantOf(NavalSpec) {
  @Nested('The square of its bow.', SquarePosition) position?: SquarePosition;
  @Int('Where it points: 0 is north and 1 is east.', FACING) facing?: number;
}

@Named('Current', 'Moving water.')
export class Current {
  @Int('Where it flows to, counted like `facing`.', { required: true, ...FACING }) facing!: number;
  @Int('Its speed, in feet a round.', { required: true, min: 30, max: 600 }) speedFt!: number;
}

@Named('Obstacle', 'A solid object that fills one square.')
class Obstacle extends SolidObject {
  @Nested('Its square.', SquarePosition, { required: true }) position!: SquarePosition;
}

export class NavalSetup extends setupOf(NavalEntrant) {
  @Int('Where the wind blows from, counted like `facing`. Left out, it is rolled.', FACING) windFrom?: number;
  @Nested('A current, which counts for a ship that names it.', Current) current?: Current;
  @Nested('Rocks and the like.', Obstacle, { list: 200 }) obstacles?: Obstacle[];
}

export class NavalCommand extends combine(Command, PeopleCommand, titleOf(Command)) {
  @Choice('Each step of the move: left and right go diagonally. The rest go forward.', 'PathStep', PATH_STEPS, {
    list: MOST_STEPS,
  })
  path?: readonly PathStep[];
  @Int('The steps that come before a hard turn.', { max: MOST_STEPS, default: 0 }) turnAfter?: number;
  @Choice('The means in use from now on.', 'Propulsion', MEANS, { list: 3, minItems: 1 }) propulsion?: readonly Means[];
  @Id('For ram and shear: the sailing action that carries the ship there.', { default: 'stay-the-course' })
  sailingAction?: string;
  @Int('For upper-hand: the direction of each shift, from 0 for north to 7 for north-west.', { list: 40, max: 7 })
  shifts?: number[];
  @Choice('For upper-hand: each 90-degree turn.', 'Pivot', PIVOTS, { list: 40 }) pivots?: (typeof PIVOTS)[number][];
  @Choice('The part that is aimed at or hit.', 'Aim', AIMS, { default: 'hull' }) aim?: Aim;
  @Id('With the aim weapon: its id or key.') targetWeapon?: string;
  @Choice('The cover of an occupant or engine. Left out, where it stands.', 'ShipCover', COVERS) deckCover?: Cover;
  @Id('The shot, where it is not the usual one.', { kind: 'ammunition' }) ammunition?: string;
  @Choice('On top of what the rules give; the two cancel.', 'Advantage', ADVANTAGES) advantage?: Advantage;
  @Bonus("For a character's own attack: the bonus to hit. Left out, it has hit.") attackBonus?: number;
  @Nested("For a character's own attack: the save that it calls for.", SavingThrow) save?: SavingThrow;
  @Choice('What deals `damage`. A ranged weapon does half to a ship.', 'DamageOrigin', DAMAGE_ORIGINS)
  dealtBy?: DamageOrigin;
  @Flag('For grapple and break-grapple: whether the other pilot agrees, as an ally always does.') agreed?: boolean;
  @Nested('For adjust: the new square of the bow.', SquarePosition) position?: SquarePosition;
  @Int('For adjust: the new facing.', FACING) facing?: number;
  @Int('For adjust: the new speed.', { max: 2400 }) speedFt?: number;
  @Int('For adjust: where the wind now blows from.', FACING) windFrom?: number;
}

class EngineView extends WeaponView {
  @Choice('Where it stands.', 'MountPlace', PLACES) place?: Place;
  @Int('The round in which it is loaded again.') readyInRound?: number;
}

export class NavalShipView extends combine(ShipView, PeopleView, titleOf(ShipView)) {
  @Nested('The square of its bow.', SquarePosition, { required: true, open: true }) position!: SquarePosition;
  @Int('Where it points, clockwise from north.', { required: true, open: true }) facing!: number;
  @Int('Its length in squares, which lie behind the bow.', { open: true }) squares?: number;
  @Int('Its speed.', { open: true }) speedFt?: number;
  @Choice('The means in use.', 'Propulsion', MEANS, { list: 3, open: true }) propulsion?: Means[];
  @Flag('Whether it is upwind of every enemy.', { open: true }) weatherGage?: boolean;
  @Int('Its highest speed by those means, on this heading.') maxSpeedFt?: number;
  @Int("Its pilot's initiative.", { min: -100 }) initiative?: number;
  @Id('The character at the helm, after a change of pilot.') helmsman?: string;
  @Int("The sails' hit points.") riggingHp?: number;
  @Int("The oars' hit points.") oarsHp?: number;
  @Int('The hit points of the wheel or tiller.') helmHp?: number;
  @Int('The rounds until it is gone.') sinkingRounds?: number;
  @Int('How often the fire has burned it.') roundsOnFire?: number;
  @Nested('Its engines.', EngineView, { list: true }) weapons?: EngineView[];
}

export class NavalState extends stateOf(NavalShipView) {
  @Nested('The current.', Current) current?: Current;
  @Nested('The solid objects that still stand.', Obstacle, { list: true }) obstacles?: Obstacle[];
}
