import { Problem } from 'skyhelm-rules';
import { type AnyBook, type AnyTypes, type BookId, loadBook } from '../books/books';

/** A book, with a campaign's homebrew and house rules if it has any. */
export interface TableBook {
  book: BookId;
  choices?: Parameters<AnyBook['with']>[0];
}

/** A thrown `Problem` would lose its fields on the way to the page, so it is returned. */
function task<Body, Answer>(work: (book: AnyBook, body: Body) => Promise<Answer>) {
  return async ({ book, choices }: TableBook, body: Body) => {
    try {
      const printed = await loadBook(book);
      return { answer: await work(choices ? printed.with(choices) : printed, body) };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return { refusal: { code: error.code, message: error.message, details: error.details } };
    }
  };
}

type Extras = AnyTypes['extras'];

const analysis = () => import('skyhelm-rules/analysis');

/** Work that is too long for the page's own thread. */
export const TASKS = {
  simulation: task(async (book, body: Extras['simulation']['request']) => (await analysis()).simulation(book, body)),
  refitAdvice: task(async (book, body: Extras['refitAdvice']['request']) => (await analysis()).refitAdvice(book, body)),
};
