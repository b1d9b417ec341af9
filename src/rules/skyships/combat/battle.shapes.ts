import { Command, entrantOf, setupOf } from '../../core/encounter/setup.shapes';
import { ShipView, stateOf, WeaponView } from '../../core/encounter/state.shapes';
import { PeopleCommand, PeopleView } from '../../core/people/people.shapes';
import { Bonus, Choice, Decimal, Flag, Id, Int, Nested } from '../../core/shapes/fields';
import { combine, omit, titleOf } from '../../core/shapes/shape';
import { MOST_CREW } from '../../core/ship/ship.shapes';
import { SPEED_MODES, type SpeedMode } from '../ship/handling';
import { SkyshipsSpec } from '../ship/ship.shapes';
import { Aiming, Casting } from './attacks/attack.shapes';

export const HINDRANCES = ['pilot', 'defence', 'engines'] as const;
export type Hindrance = (typeof HINDRANCES)[number];

export class SkyshipsEntrant extends entrantOf(SkyshipsSpec) {
  @Id('Ships of one side and unit move as one, at their lowest speed and crew level.', { max: 60 }) unit?: string;
  @Flag('Whether it is caught unaware, and loses the first round.') surprised?: boolean;
}

export class SkyshipsSetup extends setupOf(SkyshipsEntrant) {
  @Choice('Where they meet: on water, in air, or in space.', 'SpeedMode', SPEED_MODES, { default: 'tactical' })
  speedMode?: SpeedMode;
  @Flag('Whether ships may climb and dive.', { default: false }) altitude?: boolean;
}

export class SkyshipsCommand extends combine(
  omit(Command, 'reaction'),
  combine(PeopleCommand, combine(Aiming, Casting)),
  titleOf(Command),
) {
  @Int('At most this many like engines; or how many archers or boarders.', { min: 1, max: MOST_CREW }) count?: number;
  @Id('Special shot, from what the ship carries.', { kind: 'ammunition' }) ammunition?: string;
  @Decimal('For a move: go no farther than this.', { max: 10_000_000 }) distanceFt?: number;
  @Decimal('With the altitude rule: feet to climb, or if negative to dive.', { min: -10_000, max: 10_000 })
  climbFt?: number;
  @Choice('For make-way: what a win upsets.', 'Hindrance', HINDRANCES, { default: 'defence' }) hindrance?: Hindrance;
  @Flag('For broadside: do not fire if the check fails.') holdFire?: boolean;
  @Flag('In a chase: begin switching the helm to its next faster mode.') switchMode?: boolean;
  @Flag('Spend the advantage from Rally on this roll.') useRally?: boolean;
  @Bonus("For a personal action: replaces the character's own bonus.") checkBonus?: number;
  @Int("The game master's DC, in place of the book's.", { max: 100 }) dc?: number;
  @Id('For healing-the-wounded: the key of a dying character to stabilize.') patient?: string;
  @Int('For assign-crew: the sailors who handle the ship.', { max: MOST_CREW }) handlers?: number;
  @Int("For adjust: the rigging's new points.") cripplingPoints?: number;
  @Decimal('For adjust: the new range to `target`, or to every enemy. For a spell: its declared range.', {
    max: 10_000_000,
  })
  rangeFt?: number;
}

class SkyshipsWeaponView extends WeaponView {
  @Int('Rounds until it can fire.') roundsToReady?: number;
  @Int('The sailors posted to it.') crewAssigned?: number;
}

export class SkyshipsShipView extends combine(ShipView, PeopleView, titleOf(ShipView)) {
  @Nested('Its weapons.', SkyshipsWeaponView, { list: true }) weapons?: SkyshipsWeaponView[];
  @Int("The rigging's points.") cripplingPoints?: number;
  @Int("The rigging's points when whole.") maxCripplingPoints?: number;
  @Int('Temporary hull points.') tempHp?: number;
  @Int("The helm's hit points.") helmHp?: number;
  @Int('The level of the crew.') crewLevel?: number;
  @Decimal('Feet a round in combat.') combatSpeedFt?: number;
  @Int('Its initiative.', { min: -100, open: true }) initiative?: number;
  @Flag('For a creature: whether it is Huge or larger.', { open: true }) huge?: boolean;
  @Int('Death saves passed.') deathSaveSuccesses?: number;
  @Int('Death saves failed.') deathSaveFailures?: number;
  @Id('The move that it has declared this turn.', { open: true }) move?: string;
  @Choice('The mode of its helm.', 'SpeedMode', SPEED_MODES, { open: true }) speedMode?: SpeedMode;
  @Decimal('With the altitude rule: its height above where the battle began.', { min: -1e9, open: true })
  heightFt?: number;
}

export const SkyshipsState = stateOf(SkyshipsShipView);
