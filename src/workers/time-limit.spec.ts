import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { withTimeLimit } from './time-limit';

it('aborts at its limit, even after a garbage collection', async () => {
  setFlagsFromString('--expose-gc');
  const signal = withTimeLimit(new AbortController().signal, 50);
  const aborted = once(signal, 'abort');
  await setImmediate();
  runInNewContext('gc()');
  await aborted;
  expect(signal.aborted).toBe(true);
});

it('aborts with the signal that it is given', () => {
  expect(withTimeLimit(AbortSignal.abort(), 60_000).aborted).toBe(true);
});
