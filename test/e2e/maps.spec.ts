import { RULESETS } from '../../src/rules/registry';
import { useApp } from '../support/app';
import { newCampaign } from '../support/campaign';
import { begin, duel } from '../support/encounter';
import { textsOf } from '../support/svg';

const api = useApp();
const draw = (state) => api.http.post('/v1/maps').send({ state });

async function stateOf({ id, combat }, count = 2) {
  const { ships } = combat.examples[0];
  const fleet = Array.from({ length: count }, (_, at) => ({ ...ships[at % 2], key: `s${at}`, name: `Ship ${at}` }));
  const request = { ruleset: id, ships: fleet, dice: { seed: 'map' } };
  return (await api.http.post('/v1/calculations/encounter').send(request).expect(200)).body.state;
}

describe('POST /v1/maps', () => {
  it.each(RULESETS)('draws 50 ships of $id, in a picture that may run nothing', async (ruleset) => {
    const { body } = await draw(await stateOf(ruleset, 50))
      .expect(200)
      .expect('content-type', 'image/svg+xml; charset=utf-8')
      .expect('content-security-policy', "default-src 'none'");
    expect(textsOf(String(body))).toEqual(expect.arrayContaining(['Round 1', 'Ship 0', 'Ship 49']));
  });

  it.each([
    ['/state/map', (state) => (state.map = 'globe')],
    ['/state/colour', (state) => (state.colour = 'red')],
    ['/state/ships', (state) => (state.ships = [])],
    ['/state/ships/0/hp', (state) => (state.ships[0].hp = 'full')],
    ['/state/ships/1/position/q', (state) => delete state.ships[1].position],
    ['/state/ships/1/position/r', (state) => (state.ships[1].position.r = 1e300)],
    ['/state/ships/0/facing', (state) => (state.ships[0].facing = 6)],
    ['/state/links/0/ships', (state) => (state.links = [{ ships: ['s0', 'ghost'], kind: 'grappled' }])],
    ['/state/ranges/0/tier', (state) => (state.ranges = [{ ships: ['s0', 's1'], tier: 'yonder' }])],
  ])('refuses a fault at %s', async (path, spoil) => {
    const state = await stateOf(RULESETS.find(({ id }) => id === 'wayfarer'));
    spoil(state);
    expect((await draw(state).expect(400)).body).toMatchObject({ code: 'invalid-request', errors: [{ path }] });
  });

  it.each([undefined, null, 'a battle', []])('refuses %p as a state', async (state) => {
    expect((await draw(state).expect(400)).body.errors[0].path).toBe('/state');
  });
});

describe("a stored encounter's map", () => {
  it("hides an enemy's hit points from a player's key and ticket until they are revealed", async () => {
    const campaign = await newCampaign(api);
    const { gm, as, addShip, addKey } = campaign;
    const ship = await addShip();
    const { path } = await begin(campaign, duel(ship.id));
    const player = as((await addKey('player', { ships: [ship.id] })).key);
    const { ticket } = (await player.post(`${path}/tickets`).expect(201)).body;
    const byTicket = () => api.http.get(`/v1/campaigns/${campaign.id}${path}/map.svg`).query({ ticket });
    const seenIn = async (request) => String((await request.expect(200).expect('cache-control', 'no-store')).body);
    await gm.post(`${path}/commands`, { command: { ship: 'b', action: 'adjust', hp: 137 } }).expect(200);

    expect(await seenIn(gm.get(`${path}/map.svg`))).toContain('137/');
    for (const request of [() => player.get(`${path}/map.svg`), byTicket]) {
      const svg = await seenIn(request());
      expect(textsOf(svg).filter((text) => text === 'hp unknown')).toHaveLength(1);
      expect(svg).not.toContain('137/');
    }

    await gm.post(`${path}/commands`, { command: { ship: 'b', action: 'adjust', reveal: true } }).expect(200);
    expect(await seenIn(byTicket())).toContain('137/');
  });
});
