import { attempt } from '../../books/attempt';
import type { AnyBook, Sheet, Ship } from '../../books/books';
import { figureText } from '../../compendium/figures';
import { faultsOf, type Forecast } from '../../forms/form-context';
import { nameAndUnit } from '../../forms/labels';
import { gold } from '../../ui/format';
import { statFields } from '../sheet/sheet-view';
import { bodyOf } from '../ships';

const MOST_CHANGES = 4;

function changesBetween(book: AnyBook, before: Sheet, after: Sheet): string[] {
  return statFields(book).flatMap((field) => {
    const [from, to] = [before, after].map(({ stats }): unknown => Reflect.get(stats, field.name));
    if (typeof from !== 'number' || typeof to !== 'number' || from === to) return [];
    return `${nameAndUnit(field)[0]} ${figureText(field, from)} → ${figureText(field, to)}`;
  });
}

function priceOf(id: string, before: Sheet, after: Sheet): string | undefined {
  if (after.cost.unpriced.includes(id)) return 'No price';
  const more = after.cost.totalGp - before.cost.totalGp;
  return more === 0 ? undefined : `${more > 0 ? '+' : '−'}${gold(Math.abs(more))}`;
}

/** Tries the very ship that a pick would give, against the sheet as it is. */
export function forecast(book: AnyBook, before: Sheet | undefined, ship: Ship, id: string): Forecast {
  if (!before) return { changes: [] };
  const { answer: after, problem } = attempt(() => book.sheet({ ship, trace: false }));
  if (problem) return { changes: [], breaks: faultsOf(problem, '/ship')[0]?.message };
  const known = new Set(before.problems.map(({ message }) => message));
  const isNewBody = bodyOf(book, ship)?.entry.id === id;
  return {
    price: priceOf(id, before, after),
    changes: isNewBody ? [] : changesBetween(book, before, after).slice(0, MOST_CHANGES),
    breaks: after.problems.find(({ message }) => !known.has(message))?.message,
  };
}
