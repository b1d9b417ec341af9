import { Writable } from 'node:stream';
import { sendEvents } from './event-stream';
import { Feed } from './feed';
import { Subscriber } from './subscriber';

/** A stream of a log of one event, to a reader that takes what it is sent, or nothing. */
function stream(reads: boolean) {
  const sent = [];
  const write = (chunk, _, done) => void (sent.push(String(chunk)), reads && done());
  const raw = Object.assign(new Writable({ highWaterMark: reads ? 1000 : 1, write }), { writeHead: () => raw });
  const reply = { raw, headers: () => reply, hijack() {}, getHeaders: () => ({}) };
  const database = {
    read: async () => ({ events: [{ id: 1 }], ships: [], setupVersion: 0, lastEventId: 1, finished: false }),
  };
  const subscriber = new Subscriber(
    { events: (events) => events } as never,
    'campaign',
    new Feed('e', database as never),
    0,
  );
  return { sent, raw, subscriber, done: sendEvents(subscriber, reply as never) };
}

beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick'] }));
afterEach(() => jest.useRealTimers());

it('sends heartbeats while nothing happens, and leaves no timer behind', async () => {
  const { sent, subscriber, done } = stream(true);
  await jest.advanceTimersByTimeAsync(25_000);
  expect(sent).toEqual(['retry: 2000\n\n', 'id: 1\ndata: {"id":1}\n\n', ': heartbeat\n\n', ': heartbeat\n\n']);
  subscriber.close();
  await done;
  expect(jest.getTimerCount()).toBe(0);
});

it('drops a reader that falls behind', async () => {
  const { raw, subscriber, done } = stream(false);
  await jest.advanceTimersByTimeAsync(9000);
  expect(raw.destroyed).toBe(false);
  await jest.advanceTimersByTimeAsync(2000);
  await done;
  expect(raw.destroyed).toBe(true);
  expect(subscriber.feed.readers.size).toBe(0);
});
