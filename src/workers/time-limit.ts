/**
 * Aborts with `signal`, or after `ms`. `AbortSignal.timeout` will not do inside `AbortSignal.any`: Node 20 collects it as
 * garbage, and it then never fires.
 */
export function withTimeLimit(signal: AbortSignal, ms: number): AbortSignal {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), ms).unref();
  return AbortSignal.any([signal, limit.signal]);
}
