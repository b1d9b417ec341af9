import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Problem } from 'skyhelm-rules';
import { faultsOf } from '../../forms/form-context';
import { queryClient } from '../../server/queries';
import { Button } from '../../ui/button';
import { number } from '../../ui/format';
import { Failure } from '../../ui/loaded';
import { Warnings } from '../../ui/warnings';
import { type AnswerOf, type BodyOf, inWorker } from '../../work/in-worker';
import type { TableBook } from '../../work/tasks';

type StudyName = 'simulation' | 'opponents' | 'refitAdvice';

interface StudyProps<Name extends StudyName> {
  name: Name;
  table: TableBook;
  body: BodyOf<Name>;
  /** The label of the button that runs it. */
  action: string;
  /** How many battles it will play, where that is known. */
  total?: number;
  /** The fields that go before the button. */
  fields: (error: unknown) => ReactNode;
  children(answer: AnswerOf<Name>): ReactNode;
}

/** Plays many battles in a worker when asked. An answer belongs to its very question, so a changed fight shows none. */
export function Study<Name extends StudyName>({
  name,
  table,
  body,
  action,
  total,
  fields,
  children,
}: StudyProps<Name>) {
  const [played, setPlayed] = useState(0);
  const queryKey = [name, table, body];
  const { data, error, isFetching, refetch } = useQuery({
    queryKey,
    queryFn: ({ signal }) => inWorker(name, table, body, signal, setPlayed),
    enabled: false,
  });
  const run = () => {
    setPlayed(0);
    void refetch();
  };
  const answer = isFetching || error ? undefined : (data as AnswerOf<Name> | undefined);
  return (
    <>
      <div className="study-fields">
        {fields(error)}
        <Button
          variant={isFetching ? 'plain' : 'primary'}
          onClick={isFetching ? () => void queryClient.cancelQueries({ queryKey }) : run}
        >
          {isFetching ? 'Stop' : action}
        </Button>
      </div>
      {isFetching && (
        <label className="stack tight">
          <span className="muted">
            {number(played)} {total ? `of ${number(total)} battles` : 'battles'} played…
          </span>
          <progress value={total ? played : undefined} max={total} />
        </label>
      )}
      {error &&
        !isFetching &&
        (error instanceof Problem ? (
          <Failure error={new Error(faultsOf(error)[0]?.message)} />
        ) : (
          <Failure error={error} onRetry={run} />
        ))}
      {answer && children(answer)}
      {answer && <Warnings warnings={answer.warnings} />}
    </>
  );
}
