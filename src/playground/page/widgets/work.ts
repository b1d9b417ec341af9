import { ApiError } from '../api/client';
import { fill, h } from '../dom';

/** Waits for `promise`, and gives up instead if newer work has begun meanwhile. */
export type Step = <Value>(promise: Promise<Value>) => Promise<Value>;

function messagesOf(error: unknown): string[] {
  if (error instanceof ApiError && error.errors.length > 0) return error.errors.map(({ message }) => message);
  return [error instanceof Error ? error.message : String(error)];
}

/** Runs one job at a time for a part of the page, so that a slow answer never overwrites a newer one. */
export class Work {
  /** Says why the last job failed. */
  readonly alert = h('div', { className: 'alert', role: 'alert' });
  private current = new AbortController();

  /** `output` is marked while it waits, and when it no longer matches the inputs. */
  constructor(
    private readonly output: HTMLElement,
    owner?: AbortSignal,
  ) {
    owner?.addEventListener('abort', () => this.stop());
  }

  get busy(): boolean {
    return this.output.ariaBusy === 'true';
  }

  stop(): void {
    this.current.abort();
    this.output.ariaBusy = 'false';
  }

  async run(job: (step: Step, signal: AbortSignal) => Promise<void>): Promise<void> {
    this.stop();
    const { signal } = (this.current = new AbortController());
    const step: Step = (promise) => promise.finally(() => signal.throwIfAborted());
    this.output.ariaBusy = 'true';
    const faults = await job(step, signal).then(() => [], messagesOf);
    if (signal.aborted) return;
    fill(
      this.alert,
      faults.map((message) => h('p', {}, message)),
    );
    this.output.classList.toggle('outdated', faults.length > 0);
    this.output.ariaBusy = 'false';
  }
}

/** Lets typing finish before a request is sent. */
export const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 120));
