import { unavailable } from '../../platform/database/outage';
import { Feed } from './feed';
import { Subscriber } from './subscriber';

const seat = { events: (events) => events };

function subscriberOf(read) {
  return new Subscriber(seat as never, 'campaign', new Feed('encounter', { read } as never), 0);
}

describe('a stream whose read meets an outage', () => {
  it('goes on from the same place once the database is back', async () => {
    const part = { events: [{ id: 1 }], ships: [], setupVersion: 0, lastEventId: 1, finished: false };
    const read = jest.fn().mockRejectedValueOnce(unavailable()).mockResolvedValue(part);
    expect(await subscriberOf(read).next()).toEqual([{ id: 1 }]);
  });

  it('can still be closed', async () => {
    const subscriber = subscriberOf(() => Promise.reject(unavailable()));
    const next = subscriber.next();
    setImmediate(subscriber.close);
    expect(await next).toBeUndefined();
  });
});
