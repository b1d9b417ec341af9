import { Choice, Flag, Id, Int, Nested, Text } from '../shapes/fields';
import { Named } from '../shapes/shape';

/** The most dice in one roll, however the number comes about. */
export const MOST_DICE = 10_000;
export const MOST_SIDES = 1000;

export const DICE_MODES = ['average', 'min', 'max'] as const;
export type DiceMode = (typeof DICE_MODES)[number];

@Named('Roll', 'A die as it fell, or the total of several.')
export class Roll {
  @Int('The size of the die.', { required: true, min: 1, max: MOST_SIDES }) sides!: number;
  @Int('What it showed.', { required: true, min: 1, max: MOST_DICE * MOST_SIDES }) value!: number;
  @Int('How many dice `value` is the total of.', { min: 1, max: MOST_DICE, default: 1 }) count?: number;
  @Text('What it was rolled for.', { max: 500 }) reason?: string;
  @Id('In a battle, the ship that rolled it.') ship?: string;
  @Flag("Marks a die that only those who see that ship's figures are shown.") secret?: boolean;
  @Flag("In a stored encounter's log, marks a die that a person rolled.") own?: boolean;
}

@Named('Dice', 'Where the dice come from. Left out, the server picks a seed.')
export class DiceChoice {
  @Text('The same seed and request give the same answer.', { min: 1 }) seed?: string;
  @Choice('Every roll takes its mean rounded down, its least or its most.', 'DiceMode', DICE_MODES) mode?: DiceMode;
  @Nested("The players' own dice. Each size is its own queue.", Roll, { list: 50_000 }) rolls?: Roll[];
}
