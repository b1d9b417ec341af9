import { Bonus, Decimal, Flag, Int, Text } from '../../../core/shapes/fields';
import { Named } from '../../../core/shapes/shape';

@Named('ShipBoon', 'What a magic item does for the ship that carries it.')
export class ShipBoon {
  @Bonus('Added to armor class.') acBonus?: number;
  @Bonus('Added to the Dexterity score.') dexBonus?: number;
  @Bonus('Added to initiative.') initiativeBonus?: number;
  @Bonus("Added to all of the ship's attack rolls.") attackBonus?: number;
  @Decimal('Added to cargo room.', { max: 10_000 }) cargoTons?: number;
  @Flag('The ship has advantage on initiative.') initiativeAdvantage?: boolean;
  @Flag('The ship has advantage on Dexterity saves.') dexSaveAdvantage?: boolean;
  @Flag('The ship may add a second d20 to one roll by it or against it, and pick either.') luckyRoll?: boolean;
  @Flag("A bard's ship action gives one person or weapon an inspiration die.") inspires?: boolean;
  @Flag("Servants fill the hull's minimum crew.") fillsCrew?: boolean;
  @Int('How many siege weapons it works with no crew.', { max: 10 }) worksWeapons?: number;
  @Flag('The pilot may leave the helm and act while flying.') freesPilot?: boolean;
  @Flag('It holds the ship at Speed 0.') anchors?: boolean;
  @Flag('It feeds the whole crew.') feedsCrew?: boolean;
  @Int('It purifies the air by one grade after this many days.', { min: 1, max: 1000 }) purifiesAirDays?: number;
  @Text('The days of air that it then adds, as dice.', { max: 40 }) extraAirDays?: string;
  @Int('It drives a ship that has no helm, and gives it this Dexterity.', { min: 1, max: 50 }) driveDex?: number;
}

@Named('Activation', 'How long an item works once someone wakes it.')
export class Activation {
  @Int('How long it works, in minutes, which are also battle rounds.') minutes?: number;
  @Int('How long it must then rest.') rechargeHours?: number;
  @Flag('It cannot be woken in the Phlogiston.') notInFlow?: boolean;
}
