import type { UseQueryResult } from '@tanstack/react-query';
import { LoaderCircle, RotateCw } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from './button';
import { messageOf } from './messages';

const SLOW_MS = 4000;

/** Whether `isWaiting` has held for long enough to say so. */
export function useIsSlow(isWaiting: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => {
      clearTimeout(timer);
      setSlow(false);
    };
  }, [isWaiting]);
  return isSlow;
}

function Retry({ onRetry }: { onRetry?: () => void }) {
  return (
    onRetry && (
      <Button icon={<RotateCw />} onClick={() => onRetry()}>
        Try again
      </Button>
    )
  );
}

export function Waiting({ what, onRetry }: { what: string; onRetry?: () => void }) {
  const isSlow = useIsSlow(true);
  return (
    <div className="waiting row muted" role="status">
      <LoaderCircle className="spinner" />
      {isSlow ? `Still waiting for ${what}. The server is slow to answer.` : `Loading ${what}…`}
      {isSlow && <Retry onRetry={onRetry} />}
    </div>
  );
}

export function Failure({ error, onRetry, note }: { error: unknown; onRetry?: () => void; note?: string }) {
  return (
    <div className="notice bad row spread" role="alert">
      <p>
        {messageOf(error)} {note}
      </p>
      <Retry onRetry={onRetry} />
    </div>
  );
}

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error' | 'isFetching' | 'isPlaceholderData'> & { refetch(): unknown };
  /** Such as "the ships". */
  what: string;
  children(data: Data): ReactNode;
}

/** Shows a query's data. A slow or failed request gets a sign and a retry, and an old answer never looks current. */
export function Loaded<Data>({ query, what, children }: LoadedProps<Data>) {
  const { data, error, isFetching, isPlaceholderData, refetch } = query;
  const isSlow = useIsSlow(isFetching);
  const retry = () => void refetch();
  if (data === undefined) {
    return error && !isFetching ? <Failure error={error} onRetry={retry} /> : <Waiting what={what} onRetry={retry} />;
  }
  return (
    <>
      {error && !isFetching && <Failure error={error} onRetry={retry} note="What follows may be out of date." />}
      {isFetching && (isSlow || isPlaceholderData || error) && <Waiting what={what} onRetry={retry} />}
      {children(data)}
    </>
  );
}
