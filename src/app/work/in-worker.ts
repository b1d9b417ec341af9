import { proxy, wrap } from 'comlink';
import { Problem } from 'skyhelm-rules';
import type { Options, TableBook, TASKS } from './tasks';

type Tasks = typeof TASKS;
type Outcome<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;
type Run<Name extends keyof Tasks> = (
  book: TableBook,
  body: BodyOf<Name>,
  onProgress: Options['onProgress'],
) => Promise<Outcome<Name>>;
export type BodyOf<Name extends keyof Tasks> = Parameters<Tasks[Name]>[1];
export type AnswerOf<Name extends keyof Tasks> = NonNullable<Outcome<Name>['answer']>;

const SCRIPT = document.querySelector<HTMLMetaElement>('meta[name=worker]')?.content ?? '';

/** The last worker to finish, which has its book loaded. */
let idle: Worker | undefined;

/** Runs a task off the page's thread. `signal` stops it at once, by ending its worker. */
export async function inWorker<Name extends keyof Tasks>(
  name: Name,
  book: TableBook,
  body: BodyOf<Name>,
  signal?: AbortSignal,
  onProgress?: Options['onProgress'],
): Promise<AnswerOf<Name>> {
  signal?.throwIfAborted();
  const worker = idle ?? new Worker(SCRIPT, { type: 'module' });
  idle = undefined;
  const run = wrap<Tasks>(worker)[name] as unknown as Run<Name>;
  const { answer, refusal } = await new Promise<Outcome<Name>>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = () => reject(new Error('The server did not send the code for this work.'));
    run(book, body, onProgress && proxy(onProgress)).then(resolve, reject);
  }).catch((error: unknown) => {
    worker.terminate();
    throw error;
  });
  (idle as Worker | undefined)?.terminate();
  idle = worker;
  if (refusal) throw new Problem(refusal.code, refusal.message, refusal.details);
  return answer as AnswerOf<Name>;
}
