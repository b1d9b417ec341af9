import { DICE_MODES, type DiceMode } from '../dice/dice.shapes';
import { HouseRuleChoice } from '../house-rules';
import { Choice, Id, Int, Json, Nested, Text } from '../shapes/fields';

const LARGEST_COUNT = 2 ** 31 - 1;

export class TableChoices {
  @Json("The table's own entries, in a list for each kind.") homebrew?: unknown;
  @Nested("The table's choices where the book is open.", HouseRuleChoice, { list: true })
  houseRules?: HouseRuleChoice[];
}

class SavedDice {
  @Text('The seed.', { required: true }) seed!: string;
  @Int('How many draws have been used.', { required: true, max: LARGEST_COUNT }) position!: number;
  @Choice('In place of the seed.', 'DiceMode', DICE_MODES) mode?: DiceMode;
}

export class SavedGameFile extends TableChoices {
  @Id('The book.', { required: true }) ruleset!: string;
  @Json('How the battle began.', { required: true }) setup!: unknown;
  @Json('How it stands.', { required: true }) snapshot!: unknown;
  @Nested('Its dice.', SavedDice, { required: true }) dice!: SavedDice;
  @Int('The id of its last event.', { required: true, max: LARGEST_COUNT }) lastEventId!: number;
}
