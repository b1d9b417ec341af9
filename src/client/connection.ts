import { Problem, type ProblemCode } from '../rules/core/problem';
import type { CallOptions, FileBody } from './operation';

export interface ClientOptions {
  /** Where the server is, such as `http://localhost:3000`. */
  url: string;
  /** A campaign's key, or the admin key. */
  key?: string;
  /** How often a failed call is sent again, where that is safe. The default is 4. */
  retries?: number;
  /** How long one try may take. The default is 60,000. */
  timeoutMs?: number;
  fetch?: typeof fetch;
}

export interface ServerCall extends CallOptions {
  method: string;
  path: string;
  query?: object;
  body?: unknown;
  file?: FileBody;
  text?: boolean;
}

type ProblemBody = Problem['details'] & {
  code?: ProblemCode;
  detail: string;
  type: string;
  title: string;
  status: number;
};

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;

/** A repeat of these would make a second campaign, or answer without the secret that the first made. */
const MAKES_A_SECRET = /^\/v1\/campaigns(\/import|\/[^/]+\/keys|.*\/tickets)?$/;

/** No answer came from Skyhelm itself, so nobody knows whether the call took effect. */
export class NoAnswer extends Problem {
  constructor(why: string) {
    super('unavailable', `The server did not answer: ${why}`);
  }
}

export const isPassing = (error: unknown): error is Problem =>
  error instanceof Problem && (error.code === 'unavailable' || error.code === 'rate-limited');

/** Waits as long as the server asked, or else longer after each failure, with jitter so that clients do not return together. */
export function pauseAfter(problem: Problem | undefined, failures: number, signal?: AbortSignal): Promise<void> {
  const backoff = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** failures) * (0.5 + Math.random() / 2);
  const waitMs = Math.max(backoff, 1000 * (problem?.details.retryAfterSeconds ?? 0));
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : waitMs);
    signal?.addEventListener('abort', wake);
  });
}

/** `crypto.randomUUID` is missing on a page that a friend's machine serves over plain HTTP. */
const randomKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

async function problemIn(response: Response): Promise<Problem> {
  if (response.headers.get('content-type')?.includes('problem+json')) {
    const {
      code = 'invalid-request',
      detail,
      type,
      title,
      status,
      ...details
    } = (await response.json()) as ProblemBody;
    return new Problem(code, detail, details);
  }
  await response.body?.cancel();
  const why = `something on the way said ${response.status}.`;
  if (response.status >= 500) return new NoAnswer(why);
  return new Problem(response.status === 413 ? 'too-large' : 'invalid-request', `The call was refused: ${why}`);
}

/** One server and one key. */
export class Connection {
  constructor(private readonly options: ClientOptions) {}

  withKey(key: string | undefined): Connection {
    return key === undefined ? this : new Connection({ ...this.options, key });
  }

  /** Sends a call again after a passing failure, wherever that cannot make it act twice. */
  async send(call: ServerCall): Promise<unknown> {
    const { method, path, signal } = call;
    const { retries = 4, timeoutMs = 60_000 } = this.options;
    const stores = method === 'POST' && path.startsWith('/v1/campaigns');
    const idempotencyKey = call.idempotencyKey ?? (stores ? randomKey() : undefined);
    let mayHaveActed = false;
    for (let failures = 0; ; failures++) {
      try {
        const deadline = AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(signal ? [signal] : [])]);
        const response = await this.open({ ...call, idempotencyKey, signal: deadline });
        if (response.status === 204) return undefined;
        return await (call.text ? response.text() : response.json());
      } catch (thrown) {
        signal?.throwIfAborted();
        const problem = thrown instanceof Problem ? thrown : new NoAnswer((thrown as Error).message);
        if (mayHaveActed && method === 'DELETE' && problem.code === 'not-found') return undefined;
        mayHaveActed ||= problem instanceof NoAnswer;
        const unsafe = mayHaveActed && stores && MAKES_A_SECRET.test(path);
        if (!isPassing(problem) || unsafe || failures >= retries) throw problem;
        await pauseAfter(problem, failures, signal);
      }
    }
  }

  /** One try. A refusal throws. */
  async open({ method, path, query = {}, body, file, ...call }: ServerCall, accept?: string): Promise<Response> {
    const { url, key, fetch: send = fetch } = this.options;
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    const search = new URLSearchParams(
      given.map(([name, value]): [string, string] => [name, String(value)]),
    ).toString();
    const headers = {
      ...(key && { authorization: `Bearer ${key}` }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...(call.ifVersion !== undefined && { 'if-match': `"${call.ifVersion}"` }),
      ...(call.idempotencyKey && { 'idempotency-key': call.idempotencyKey }),
      ...(accept && { accept }),
    };
    const address = `${url.replace(/\/$/, '')}${path}${search && `?${search}`}`;
    const response = await send(address, { method, headers, body: file ?? JSON.stringify(body), signal: call.signal });
    if (!response.ok) throw await problemIn(response);
    return response;
  }
}
