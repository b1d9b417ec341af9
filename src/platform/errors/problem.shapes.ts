import { Choice, Int, Named, Nested, Text } from '../../rules/core';
import { ERROR_CODES, type ErrorCode } from './problem-types';

@Named('FieldError', 'What is wrong with one part of a request.')
class FieldError {
  @Text('A JSON Pointer into the request.', { required: true }) path!: string;
  @Text('What is wrong there.', { required: true }) message!: string;
}

@Named('NeededDice', 'The dice to roll next.')
class NeededDice {
  @Int('How many.', { required: true }) count!: number;
  @Int('Their size.', { required: true }) sides!: number;
  @Text('What they are for.', { required: true }) reason!: string;
  @Text('In a battle, the key of the ship that rolls them.') ship?: string;
}

class ProblemKind {
  @Text('The path on this server that describes the code.', { required: true }) type!: string;
  @Text('The code in words.', { required: true }) title!: string;
  @Int('The HTTP status.', { required: true }) status!: number;
  @Choice('The stable code.', 'ProblemCode', ERROR_CODES, { required: true }) code!: ErrorCode;
}

@Named('ProblemType', 'What an error code means.')
export class ProblemTypeShape extends ProblemKind {
  @Text('When it is given.', { required: true }) description!: string;
}

@Named('Problem', 'A refusal, in the form of RFC 9457.')
export class ProblemBody extends ProblemKind {
  @Text('What went wrong.', { required: true }) detail!: string;
  @Nested('Each thing that is wrong, and where.', FieldError, { required: true, list: true }) errors!: FieldError[];
  @Text('The book heading or ruling that forbids it.') rule?: string;
  @Text('Near ids or field names, best first.', { list: true }) suggestions?: string[];
  @Nested('With dice-needed, the dice to roll next.', NeededDice) needed?: NeededDice;
  @Int('When to try again.') retryAfterSeconds?: number;
}
