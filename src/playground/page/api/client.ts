import type { FieldError } from '../../../rules/core/problem';

export interface ApiRequest {
  path: string;
  /** With one, the request is a POST. */
  body?: object;
}

/** A refusal, as the API worded it. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly errors: readonly FieldError[] = [],
  ) {
    super(message);
  }
}

export const calculation = (name: string, body: object): ApiRequest => ({ path: `/v1/calculations/${name}`, body });

export async function send({ path, body }: ApiRequest, signal?: AbortSignal): Promise<Response> {
  const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(path, { ...post, signal }).catch(() => {
    throw new ApiError('The server did not answer. Is it still running?');
  });
  if (response.ok) return response;
  const problem: { detail?: string; errors?: FieldError[] } = await response.json().catch(() => ({}));
  throw new ApiError(problem.detail ?? `The server answered ${response.status}.`, problem.errors);
}

export const ask = async <Answer>(request: ApiRequest, signal?: AbortSignal): Promise<Answer> =>
  (await send(request, signal)).json();
