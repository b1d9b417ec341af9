import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Failure, Waiting } from '../ui/loaded';
import { type AnyBook, type BookId, BOOKS, loadBook } from './books';

/** A browser remembers that a script failed to load, so only a reload tries it again. */
const reload = () => location.reload();

/** Loads a book's rules the first time that they are needed. */
export function WithBook({ id, children }: { id: BookId; children(book: AnyBook): ReactNode }) {
  const { data, error } = useQuery({
    queryKey: ['book', id],
    queryFn: () => loadBook(id),
    staleTime: Infinity,
    gcTime: Infinity,
    structuralSharing: false,
  });
  const what = `the rules of ${BOOKS[id].name}`;
  if (data) return children(data);
  if (error) return <Failure error={new Error(`The server did not send ${what}.`)} onRetry={reload} />;
  return <Waiting what={what} onRetry={reload} />;
}
