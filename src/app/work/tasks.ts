import { Problem } from 'skyhelm-rules';
import { type AnyBook, type AnyTypes, type BookId, loadBook } from '../books/books';
import { explainedOdds, type Shot } from '../prepare/odds/explained-odds';

/** A book, with a campaign's homebrew and house rules if it has any. */
export interface TableBook {
  book: BookId;
  choices?: Parameters<AnyBook['with']>[0];
}

export interface Options {
  /** Told now and then how many battles have been played. */
  onProgress?(battles: number): void;
}

/** A thrown `Problem` would lose its fields on the way to the page, so it is returned. */
function task<Body, Answer>(work: (book: AnyBook, body: Body, options: Options) => Promise<Answer>) {
  return async ({ book, choices }: TableBook, body: Body, onProgress?: Options['onProgress']) => {
    try {
      const printed = await loadBook(book);
      return { answer: await work(choices ? printed.with(choices) : printed, body, { onProgress }) };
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
  simulation: task(async (book, body: Extras['simulation']['request'], options) =>
    (await analysis()).simulation(book, body, options),
  ),
  refitAdvice: task(async (book, body: Extras['refitAdvice']['request'], options) =>
    (await analysis()).refitAdvice(book, body, options),
  ),
  opponents: task(async (book, body: Extras['opponents']['request'], options) =>
    (await analysis()).opponents(book, body, options),
  ),
  odds: task(async (book, body: Shot) => explainedOdds(book, body)),
  hints: task(async (book, { saved, ship }: { saved: unknown; ship: string }) =>
    (await analysis()).hints(book.resume(saved), ship),
  ),
};
