import { get, type IncomingMessage } from 'node:http';
import type { TestCampaign } from './campaign';
import { eventually } from './eventually';

export const GUNBOAT = { hull: 'squidship', weapons: [{ id: 'heavy-ballista' }] };

/** A wayfarer duel. With a `shipId`, ship `a` is that record. */
export const duel = (shipId?: string, more: object = {}) => ({
  ships: [
    { key: 'a', side: 'party', ...(shipId ? { shipId } : { ship: GUNBOAT }) },
    { key: 'b', side: 'pirates', ship: GUNBOAT },
  ],
  ...more,
});

/** A command that the game master may send at any time, and that adds one event. */
export const note = (text = 'A note') => ({ command: { ship: 'a', action: 'adjust', note: text } });

/** The new encounter, with its `path` below the campaign. */
export async function begin({ gm }: Pick<TestCampaign, 'gm'>, setup: object = duel()) {
  const { body, status } = await gm.post('/encounters', setup);
  if (status !== 201) throw new Error(JSON.stringify(body));
  return { ...body, path: `/encounters/${body.id}` };
}

/** Server-sent events, gathered in `events` and `states` as they come. */
export async function openStream(url: string, key?: string, headers: object = {}) {
  const all = { accept: 'text/event-stream', ...(key && { authorization: `Bearer ${key}` }), ...headers };
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    get(url, { headers: all, agent: false }, resolve).on('error', reject),
  );
  const [events, states] = [[], []];
  let unread = '';
  response.setEncoding('utf8').on('data', (text) => {
    const frames = (unread + text).split('\n\n');
    unread = frames.pop();
    for (const frame of frames) {
      const [, id, data] = /^id: (\d+)\ndata: (.*)$/.exec(frame) ?? [];
      if (data) events.push({ ...JSON.parse(data), id: Number(id) });
      const [, state] = /^event: state\ndata: (.*)$/.exec(frame) ?? [];
      if (state) states.push({ ...JSON.parse(state), afterEvent: events.at(-1)?.id });
    }
  });
  return {
    status: response.statusCode,
    headers: response.headers,
    events,
    states,
    ended: new Promise((resolve) => response.on('error', () => {}).on('close', resolve)),
    close: () => void response.destroy(),
    reaches: (id: number) => eventually(() => expect(events.at(-1)?.id).toBe(id)),
  };
}

/** The whole log, as this caller reads it page by page. */
export async function wholeLog(caller: TestCampaign['gm'], path: string) {
  const events = [];
  for (let cursor = ''; ;) {
    const { items, nextCursor } = (await caller.get(`${path}/events?limit=200${cursor}`).expect(200)).body;
    events.push(...items);
    if (!nextCursor) return events;
    cursor = `&cursor=${nextCursor}`;
  }
}
