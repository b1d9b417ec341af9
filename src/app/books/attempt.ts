import { Problem } from 'skyhelm-rules';

export type Attempt<Answer> = { answer: Answer; problem?: undefined } | { answer?: undefined; problem: Problem };

/** The rules' answer, or their refusal, which a screen shows like any other result. */
export function attempt<Answer>(work: () => Answer): Attempt<Answer> {
  try {
    return { answer: work() };
  } catch (error) {
    if (error instanceof Problem) return { problem: error };
    throw error;
  }
}
