import { type Advantage, ADVANTAGES } from '../../core/dice/dice';
import { Command, entrantOf, setupOf } from '../../core/encounter/setup.shapes';
import { ShipView, stateOf } from '../../core/encounter/state.shapes';
import { PeopleCommand, PeopleView } from '../../core/people/people.shapes';
import { Choice, Flag, Id, Int } from '../../core/shapes/fields';
import { combine, omit, titleOf } from '../../core/shapes/shape';
import { type Tier, TIERS } from '../data/shapes';
import { AirshipsSpec } from '../ship/ship.shapes';

export class AirshipsSetup extends setupOf(entrantOf(AirshipsSpec)) {
  @Choice('How far apart the sides start, in place of `rangeFt`.', 'RangeTier', TIERS) tier?: Tier;
}

export class AirshipsCommand extends combine(omit(Command, 'count', 'crewLoss'), PeopleCommand, titleOf(Command)) {
  @Choice('For a spell or hand weapon: the ship, or the characters aboard it.', 'Aim', ['hull', 'crew']) aim?:
    'hull' | 'crew';
  @Flag('For evade: the crew works the rigging for advantage, and fires nothing.') workRigging?: boolean;
  @Int('For aimed-shot: the armor class of a creature aboard the target.', { max: 100, label: 'Target AC' })
  targetAc?: number;
  @Choice('For adjust: the new distance to `target`.', 'RangeTier', TIERS) tier?: Tier;
  @Int('For task-check: the DC.', { max: 100, label: 'DC' }) dc?: number;
  @Choice('For task-check: on top of what the rules give.', 'Advantage', ADVANTAGES) advantage?: Advantage;
  @Int('For task-check: the damage that a failure does.', { max: 100 }) failureDamage?: number;
}

export class AirshipsShipView extends combine(omit(ShipView, 'hull', 'ac', 'crew'), PeopleView, titleOf(ShipView)) {
  @Int("The penalty to the ship's checks, which is its damage.") penalty?: number;
  @Int('Successes towards leaving the battle.', { required: true, open: true }) evadeSuccesses!: number;
  @Id('The maneuver declared for this round.', { private: true }) declaredManeuver?: string;
  @Id('The ship that it is aimed at.', { private: true }) declaredTarget?: string;
}

export const AirshipState = stateOf(AirshipsShipView);
