import type { Context } from '../context';
import { DiceChoice, Roll } from '../dice/dice.shapes';
import { HouseRuleChoice } from '../house-rules';
import { Flag, Id, Nested, Text } from '../shapes/fields';
import type { Shape } from '../shapes/shape';
import { TraceLine } from '../trace';
import type { Scope } from './scope';

/** One call of the API in one book. `input` and `answer` leave out what every calculation has. */
export interface Calculation<Input extends object = object, Answer extends object = object, Ctx = Context> {
  summary: string;
  input: Shape<Input>;
  answer: Shape<Answer>;
  /** Requests that succeed on any dice. They feed OpenAPI, the benchmark and the conformance tests. */
  examples: readonly NoInfer<Input>[];
  /** May run long, and so belongs in a worker thread. */
  heavy?: boolean;
  /** Plays many battles, which several threads or instances can share through `scope.journal`. */
  study?: boolean;
  /** Its answer names the seed even if no die has been rolled yet, so that the battle can be played on. */
  playsBattles?: boolean;
  /** Takes no `dice`. */
  exact?: boolean;
  run(input: NoInfer<Input>, ctx: Ctx, scope?: Scope): NoInfer<Answer>;
}

/** Checks a calculation's parts against each other. */
export const calculation = <Input extends object, Answer extends object, Ctx = Context>(
  definition: Calculation<Input, Answer, Ctx>,
): Calculation<Input, Answer, Ctx> => definition;

export class CalculationRequest {
  @Id('The book to go by.', { required: true }) ruleset!: string;
  @Nested("The table's choices where the book is open.", HouseRuleChoice, { list: true })
  houseRules?: HouseRuleChoice[];
  @Nested('Where the dice come from. Left out, the server picks a seed.', DiceChoice) dice?: DiceChoice;
  @Flag('Whether to show the working.', { default: true }) trace?: boolean;
  @Id("With that campaign's key: use its house rules, homebrew and ships.") campaignId?: string;
}

export class CalculationAnswer {
  @Id('The book that was used.', { required: true }) ruleset!: string;
  @Text('Changes whenever a fix to the rules changes answers.', { required: true }) rulesVersion!: string;
  @Text('The seed of the dice. Left out where no die was rolled, except in a battle.') seed?: string;
  @Text('What is allowed but worth knowing.', { required: true, list: true }) warnings!: string[];
  @Nested('Every die. Sent back as `dice.rolls`, they give the same result.', Roll, { required: true, list: true })
  rolls!: Roll[];
  @Nested('The working, step by step.', TraceLine, { list: true }) trace?: TraceLine[];
}
