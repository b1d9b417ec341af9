import { once } from 'node:events';
import { Logger } from '@nestjs/common';
import { Resolver } from '@nestjs/graphql';
import { WebSocketServer } from 'ws';
import { AppModule } from '../../src/app.module';
import { Subscription } from '../../src/platform/graphql/operation';
import { Problem } from '../../src/rules/core/problem';
import { Int, Text } from '../../src/rules/core/shapes/fields';
import { Named } from '../../src/rules/core/shapes/shape';
import { useApp } from '../support/app';
import { eventually } from '../support/eventually';
import { openWebSocket } from '../support/raw-socket';

@Named('Bell', 'A stroke of the bell.')
class Bell {
  @Int('How many.', { required: true, max: 8 }) count!: number;
}

@Named('Peal', 'A long message.')
class Peal {
  @Text('The sound.', { required: true }) sound!: string;
}

const HALF_A_MIB = 'o'.repeat(512 * 1024);

async function* peal(count) {
  for (let sent = 0; sent < count; sent++) yield { sound: HALF_A_MIB };
}

async function* ring(count) {
  for (let stroke = 1; stroke <= count; stroke++) yield { count: stroke };
  if (count === 0) await new Promise(() => {});
  if (count === 1) throw new Problem('unauthorized', 'The key was revoked.');
}

@Resolver()
class BellResolver {
  @Subscription({ description: 'Rings.', args: Bell, answer: Bell })
  bells({ args, caller }) {
    if (caller.headers.authorization !== 'Bearer key') throw new Problem('unauthorized', 'Who goes there?');
    return ring(args.count);
  }

  @Subscription({ description: 'Rings at length.', args: Bell, answer: Peal })
  peals({ args }) {
    return peal(args.count);
  }
}
Reflect.getMetadata('providers', AppModule).push(BellResolver);

const api = useApp();

/** The messages, with a refusal as the last of them. */
async function messagesOf(query, key) {
  const messages = [];
  try {
    for await (const message of api.subscribe(query, undefined, key)) messages.push(message);
  } catch (errors) {
    messages.push({ errors });
  }
  return messages;
}

describe('a subscription', () => {
  it("sends each message, given the key in the connection's parameters", async () => {
    expect(await messagesOf('subscription { bells(count: 2) { count } }', 'key')).toEqual([
      { data: { bells: { count: 1 } } },
      { data: { bells: { count: 2 } } },
    ]);
  });

  it('ends with the problem that its source throws', async () => {
    const [first, last] = await messagesOf('subscription { bells(count: 1) { count } }', 'key');
    expect(first).toEqual({ data: { bells: { count: 1 } } });
    expect(last.errors[0]?.extensions.code).toBe('unauthorized');
  });

  it('is one of at most 20 on its socket', async () => {
    const socket = await openWebSocket(api.url, { authorization: 'Bearer key' });
    const payload = { query: 'subscription { bells(count: 0) { count } }' };
    for (let id = 1; id <= 21; id++) socket.send(JSON.stringify({ type: 'subscribe', id: `${id}`, payload }));
    const [message] = await once(socket, 'message');
    socket.terminate();
    expect(JSON.parse(message)).toMatchObject({
      id: '21',
      payload: [{ message: expect.stringContaining('at most 20') }],
    });
  });

  it.each([
    ['subscription { bells(count: 2) { count } }', undefined, 'unauthorized'],
    ['subscription { bells(count: 9) { count } }', 'key', 'invalid-request'],
    ['subscription { bells', 'key', 'invalid-request'],
    ['{ rulesets { total } }', 'key', 'invalid-request'],
  ])('refuses %s with the key %s', async (query, key, code) => {
    expect(await messagesOf(query, key)).toMatchObject([{ errors: [{ extensions: { code } }] }]);
  });
});

describe('a WebSocket', () => {
  afterEach(() => jest.restoreAllMocks());

  /** A new socket, and the server's own set of those that it holds. */
  async function openWatched() {
    const upgrades = jest.spyOn(WebSocketServer.prototype, 'handleUpgrade');
    const socket = await openWebSocket(api.url);
    return { socket, held: upgrades.mock.contexts[0].clients };
  }

  it('is one of at most 5,000', async () => {
    const { socket, held } = await openWatched();
    await eventually(() => expect(held.size).toBe(1));
    // Stand-ins, since so many real connections would take many seconds.
    const others = Array.from({ length: 4998 }, () => ({}));
    for (const other of others) held.add(other);
    try {
      const last = await openWebSocket(api.url);
      await expect(openWebSocket(api.url)).rejects.toMatchObject({ statusCode: 503, headers: { 'retry-after': '10' } });
      last.terminate();
    } finally {
      for (const other of others) held.delete(other);
      socket.terminate();
    }
  });

  it('is cut off with more than 4 MiB unread, which logs no error', async () => {
    const query = 'subscription { peals(count: 8) { sound } }';
    const read = await messagesOf(query);
    expect(read.map(({ data }) => data.peals.sound.length)).toEqual(Array(8).fill(HALF_A_MIB.length));

    const { socket, held } = await openWatched();
    const serverEnd = [...held].at(-1);
    const logs = [jest.spyOn(Logger.prototype, 'error'), jest.spyOn(console, 'error')];
    socket.pause();
    for (let id = 1; id <= 20; id++)
      socket.send(JSON.stringify({ type: 'subscribe', id: `${id}`, payload: { query } }));
    await eventually(() => expect(held.has(serverEnd)).toBe(false));
    socket.terminate();
    for (const log of logs) expect(log).not.toHaveBeenCalled();
  });
});
