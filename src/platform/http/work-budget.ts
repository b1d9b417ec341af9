import { Problem } from '../../rules/core/problem';

export const MOST_ANSWER_BYTES = 16 * 1024 * 1024;

/** One allowance for a whole request, however many batch items or GraphQL aliases it holds. */
export class WorkBudget {
  private answerBytes = 0;

  /** Counts part of the answer. */
  addAnswer(bytes: number): void {
    this.answerBytes += bytes;
    if (this.answerBytes > MOST_ANSWER_BYTES) {
      throw new Problem(
        'too-large',
        'The answer would pass the limit of 16 MiB for one request. Ask for less at once.',
      );
    }
  }
}
